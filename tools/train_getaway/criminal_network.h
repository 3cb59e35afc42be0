/* Runs the hard criminal's networks on one situation at a time, and remembers the answers. */
#pragma once
#include "criminal_inputs.h"

typedef struct Dense Dense;

/* `weights` has a network for each turn with money as the tenth card, and then one for each with another. */
Dense *new_dense(int width, int depth, const float *weights);
/* Score each of the criminal's sensible moves. `scores` is indexed by action. */
void score_situation(Dense *dense, const Game *game, float *scores);
