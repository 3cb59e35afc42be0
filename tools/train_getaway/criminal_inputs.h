/* The table as the hard criminal reads it: where the cards are, but not how they came there, nor the rooms. */
#pragma once
#include "rules.h"

enum { FEATURES = 96, FEATURE_WORDS = FEATURES / 32, MOST_MOVES = CARDS + 1 };
/* A network scores every move at once for each of these counts of rooms: 1 to 5 in a row, and 8 to 10 in both. */
enum { ROOM_COUNTS = 8, SITUATION_OUTPUTS = MOST_MOVES * ROOM_COUNTS };

typedef struct {
    uint32_t features[FEATURE_WORDS];
    uint8_t turn, count;
    uint8_t outputs[MOST_MOVES]; /* Of each sensible move. Cars that the criminal cannot tell apart share one. */
} Situation;

/* Describe one of the criminal's decisions, and list the action for each of its outputs. */
Situation situation_of(const Game *game, uint8_t *actions);
int room_lane(Rooms rooms);
/* Clear whatever neither a situation nor the rules depend on, so that games which differ only in that are equal. */
void forget(Game *game);
