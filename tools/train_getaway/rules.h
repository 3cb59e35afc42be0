/* The trainer's copy of the rules and of the networks' inputs. check.py holds both to the game's own. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Colours are named by the key in play: CAR is the car that it fits. */
enum { KEY, CAR, OTHER_CAR, MONEY, FOOD, INFILTRATION, LIGHT, CAMERA, CARDS, NO_CARD = CARDS };
enum { AT_WINDOW, AT_DECLARE, AT_REACT, AT_REMOVE, AT_OFFER, AT_TAKE, AT_LIGHT, AT_CAMERA, AT_RAID, STEPS, OVER = STEPS };
enum { NEGOTIATOR, CRIMINAL };
/* An action is also the number of the output that scores it. A declaration has a bit for each slot that it opens. */
enum {
    OPEN_NONE, OPEN_SAFETY, OPEN_TRAP, OPEN_BOTH, OUTBURST, WAIT, REMOVE, REMOVE_NONE = REMOVE + CARDS,
    TAKE = 16, TAKE_NONE = TAKE + FOOD, LIGHT_ROW, LIGHT_COLUMN, LIGHT_WASTED, CAMERA_AIMED, CAMERA_WASTED, RAID, CONTINUE,
    OFFER = 32, OFFERS = CARDS * CARDS, ACTIONS = OFFER + OFFERS, ANSWERS = OUTBURST + 1
};
enum { TURNS = 3, OUTBURST_AT = 3, ROOMS = 10, COLUMNS = 5, MOST_OFFERS = 5 };
enum { INPUTS = 477 };

/* The rooms still possible: columns with both, and lone rooms in the fuller row and in the other. */
typedef struct { uint8_t pairs, more, fewer; } Rooms;

/* What both players know. Piles count the copies of each card. */
typedef struct {
    uint8_t tenth, anytime, step, turn, distrust, hand_size, open_rooms, negotiator_won;
    Rooms rooms;
    uint8_t loot[CARDS], removed[CARDS], pending[CARDS], lies;
    uint8_t maybe_held[CARDS], maybe_offered[CARDS];
    uint8_t face_down;                   /* Cards that wait for a declaration. */
    uint8_t declared;                    /* Offers answered this turn. */
    uint8_t history[MOST_OFFERS][2];     /* Each of their slots: 0 if empty, else 1 + its card, or NO_CARD if shut. */
    uint8_t shown_at;                    /* 1 + `declared` at this turn's last outburst. */
    uint8_t shown_since_offer;
    /* The rest bears on which car fits, so it is cleared once the key has been seen. */
    uint8_t key_seen, first_car, red_car, car_opened[2], taken;
} Table;

typedef struct { Table table; uint8_t hand[CARDS], offer[2]; } Game;
typedef struct { float chance; Rooms rooms; } Outcome;

static inline bool is_search(int step) { return step == AT_LIGHT || step == AT_CAMERA; }

void start(Game *game, int tenth, int anytime, int red_car);
void start_reduced(Game *game, int anytime);
int game_size(void);
int winner(const Game *game); /* -1 while the game goes on. */
int mover(const Game *game);
int room_count(Rooms rooms);
int legal(const Game *game, uint8_t *actions);
bool sensible(const Game *game, int action);
/* What may become of the rooms. The chances fall short of 1 by that of finding the hostage. */
int outcomes(const Game *game, int action, Outcome *list);
void play(Game *game, int action, Rooms rooms);
bool escape_impossible(const Game *game);
/* For each answer to an offer, give the negotiator's chance if it settles the game, else -1. */
void settle(const Game *game, int safety, int trap, int8_t *verdicts);
int inputs(const Game *game, int side, uint16_t *active);
int output_of(const Game *game, int side, int action);
