/* How a network plays. */
#pragma once
#include "criminal_network.h"
#include "negotiator_network.h"

/* The hard criminal has `dense`, and any other player a `network`.
   A move less than `slip` times as likely as the favourite is never made. */
typedef struct { Network *network; Dense *dense; float slip; } Player;

typedef struct {
    int count;
    uint8_t actions[OFFERS + 1], outputs[OFFERS];
    float odds[OFFERS], logs[OFFERS]; /* Of each action. A senseless one has no odds. */
    Pass pass;
} Choice;

float score(const float *out, int output);
void consider(Player player, const Game *game, Choice *choice);
void mix(const Player *player, const Game *game, float *odds); /* Only the odds of `consider`. */
/* Add the gradient that makes each action likelier by its gain. */
void reinforce(Network *network, const Choice *choice, const float *gains, float weight);
int draw(const float *odds, int count);
/* Play an action whose outcome is drawn among those that miss the hostage, and return the chance of a hit. */
float play_on(Game *game, int action);
