#include "negotiator_network.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hash.h"

enum { LANES = 8, AT_SECOND = INPUTS * FIRST, AT_OUTPUT = AT_SECOND + (FIRST + 1) * SECOND };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));
#define INLINE static inline __attribute__((always_inline))

static uint64_t random_state;

void seed(uint64_t value) { random_state = value; }

float uniform(void) { /* The top bits of Knuth's linear congruential generator. */
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (random_state >> 40) / (float)(1 << 24);
}



Network *new_network(int outputs) {
    Network *network = malloc(sizeof *network);
    int size = AT_OUTPUT + (SECOND + 1) * outputs;
    *network = (Network){outputs, size, zeros(size * sizeof(float)), zeros(size * sizeof(float))};
    for (int at = 0; at < AT_OUTPUT - SECOND; at++)
        network->weights[at] = (2 * uniform() - 1) * (at < AT_SECOND ? 0.2f : sqrtf(6.0f / FIRST));
    return network;
}

INLINE void sum_rows(const float *rows, int stride, const Pass *pass, int layer, int width, float *out) {
    Lanes sums[FIRST / LANES] = {0};
    for (int at = 0; at < pass->counts[layer]; at++) {
        const Lanes *row = (const Lanes *)(rows + pass->active[layer][at] * stride);
        float level = layer ? pass->levels[layer][at] : 1;
#pragma GCC unroll 16
        for (int lane = 0; lane < width / LANES; lane++) sums[lane] += level * row[lane];
    }
#pragma GCC unroll 16
    for (int lane = 0; lane < width / LANES; lane++) ((Lanes *)out)[lane] = sums[lane];
}

INLINE void rectify(const float *sums, int width, Pass *pass, int layer) {
    int count = 0;
    for (int unit = 0; unit < width; unit++) {
        pass->active[layer][count] = unit, pass->levels[layer][count] = sums[unit];
        count += sums[unit] > 0;
    }
    pass->active[layer][count] = width, pass->levels[layer][count] = 1;
    pass->counts[layer] = count + 1;
}

void forward(const Network *network, const Game *game, int side, int outputs, Pass *pass) {
    float sums[FIRST] __attribute__((aligned(64)));
    const float *last = network->weights + AT_OUTPUT;
    pass->counts[0] = inputs(game, side, pass->active[0]);
    for (int at = 0; at < FIRST; at += SECOND) sum_rows(network->weights + at, FIRST, pass, 0, SECOND, sums + at); /* Fits the registers. */
    rectify(sums, FIRST, pass, 1);
    sum_rows(network->weights + AT_SECOND, SECOND, pass, 1, SECOND, sums);
    rectify(sums, SECOND, pass, 2);
    sum_rows(last, network->outputs, pass, 2, OFFER, pass->out);
    for (int at = OFFER; at < outputs; at += BLOCK) sum_rows(last + at, network->outputs, pass, 2, BLOCK, pass->out + at);
}

/* Add one layer's gradient, and pass the errors on to the layer before. */
INLINE void spread(Network *network, int offset, int stride, const Pass *pass, int layer, int width, const float *errors, float *earlier) {
    Lanes held[FIRST / LANES];
#pragma GCC unroll 16
    for (int lane = 0; lane < width / LANES; lane++) held[lane] = ((const Lanes *)errors)[lane];
    const float *weights = network->weights + offset;
    float *gradient = network->gradient + offset;
    for (int at = 0, count = pass->counts[layer]; at < count; at++) {
        int unit = pass->active[layer][at];
        float level = layer ? pass->levels[layer][at] : 1;
        Lanes products = {0};
#pragma GCC unroll 16
        for (int lane = 0; lane < width / LANES; lane++) {
            ((Lanes *)(gradient + unit * stride))[lane] += level * held[lane];
            if (layer) products += ((const Lanes *)(weights + unit * stride))[lane] * held[lane];
        }
        if (!layer) continue;
        typedef float Half __attribute__((vector_size(sizeof(Lanes) / 2)));
        union { Lanes whole; Half parts[2]; } split = {products};
        Half half = split.parts[0] + split.parts[1];
        earlier[unit] = (half[0] + half[2]) + (half[1] + half[3]);
    }
}

static void backward_hidden(Network *network, const Pass *pass, const float *errors) {
    float first[FIRST + 1] __attribute__((aligned(64))) = {0};
    spread(network, AT_SECOND, SECOND, pass, 1, SECOND, errors, first);
    spread(network, 0, FIRST, pass, 0, FIRST, first, NULL);
}

void backward(Network *network, const Pass *pass, const float *errors, int outputs) {
    float second[SECOND + 1] __attribute__((aligned(64))) = {0};
    if (outputs == OFFER) spread(network, AT_OUTPUT, network->outputs, pass, 2, OFFER, errors, second);
    else spread(network, AT_OUTPUT, network->outputs, pass, 2, POLICY_OUTPUTS, errors, second);
    backward_hidden(network, pass, second);
}

void backward_few(Network *network, const Pass *pass, const int *outputs, int count, float error) {
    float second[SECOND + 1] __attribute__((aligned(64))) = {0};
    for (int at = 0; at < pass->counts[2]; at++) {
        int unit = pass->active[2][at], row = AT_OUTPUT + unit * network->outputs;
        for (int one = 0; one < count; one++) {
            network->gradient[row + outputs[one]] += pass->levels[2][at] * error;
            second[unit] += network->weights[row + outputs[one]] * error;
        }
    }
    backward_hidden(network, pass, second);
}
