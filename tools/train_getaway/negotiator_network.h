/* A network of two rectified layers over binary inputs. Every pass skips the units that are off. */
#pragma once
#include "rules.h"

enum { FIRST = 128, SECOND = 64 };
/* An offer's score is the sum of three outputs: the pair's, the safety card's and the trap card's. */
enum { BLOCK = OFFERS + 2 * CARDS };
/* A critic has a block of them for each answer to the offer, and adds BASE to every value. */
enum { POLICY_OUTPUTS = OFFER + BLOCK, CRITIC_OUTPUTS = OFFER + ANSWERS * BLOCK, BASE = OFFER - 1 };

/* Each layer has a row for each of its inputs, and the last two a further row of biases. */
typedef struct { int outputs, size; float *weights, *gradient; } Network;

typedef struct {
    int counts[3];
    uint16_t active[3][FIRST + 1];
    float levels[3][FIRST + 1];
    float out[CRITIC_OUTPUTS] __attribute__((aligned(64)));
} Pass;

float uniform(void);
void seed(uint64_t value);
Network *new_network(int outputs);
/* Compute the first `outputs` outputs, a multiple of 16, from that side's inputs. */
void forward(const Network *network, const Game *game, int side, int outputs, Pass *pass);
void backward(Network *network, const Pass *pass, const float *errors, int outputs);
void backward_few(Network *network, const Pass *pass, const int *outputs, int count, float error);
