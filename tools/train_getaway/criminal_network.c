#include "criminal_network.h"

#include "hash.h"

enum { REMEMBERED = 1 << 19 };
typedef struct { uint64_t hash; float out[SITUATION_OUTPUTS]; } Answer;
struct Dense { int width, depth, size; float *weights; Answer *answers; };

Dense *new_dense(int width, int depth, const float *weights) {
    int size = (FEATURES + (depth - 1) * width + SITUATION_OUTPUTS) * width, bytes = 2 * TURNS * size * sizeof(float);
    Dense *dense = malloc(sizeof *dense);
    *dense = (Dense){width, depth, size, memcpy(malloc(bytes), weights, bytes), calloc(REMEMBERED, sizeof(Answer))};
    return dense;
}

static void run(const Dense *dense, const float *row, const Situation *situation, float *out) {
    int most = FEATURES + dense->width + SITUATION_OUTPUTS, count = FEATURES;
    float levels[most], sums[most];
    for (int at = 0; at < FEATURES; at++) levels[at] = situation->features[at / 32] >> at % 32 & 1;
    for (int layer = 0; layer <= dense->depth; layer++) {
        int size = layer < dense->depth ? dense->width : SITUATION_OUTPUTS;
        memset(sums, 0, size * sizeof(float));
        for (int unit = 0; unit < count; unit++, row += size)
            if (levels[unit] > 0)
                for (int at = 0; at < size; at++) sums[at] += levels[unit] * row[at];
        memcpy(levels, sums, size * sizeof(float));
        levels[0] = 1, count = size;
    }
    memcpy(out, sums, SITUATION_OUTPUTS * sizeof(float));
}

void score_situation(Dense *dense, const Game *game, float *scores) {
    uint8_t actions[MOST_MOVES];
    Situation situation = situation_of(game, actions);
    uint64_t hashed = hash(&situation, offsetof(Situation, count));
    Answer *answer = &dense->answers[hashed % REMEMBERED];
    int network = (game->table.tenth != MONEY) * TURNS + situation.turn - 1;
    if (answer->hash != hashed) run(dense, dense->weights + network * dense->size, &situation, answer->out);
    answer->hash = hashed;
    for (int move = 0; move < situation.count; move++)
        scores[actions[move]] = answer->out[situation.outputs[move] * ROOM_COUNTS + room_lane(game->table.rooms)];
}
