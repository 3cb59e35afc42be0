#include "policy.h"

#include <math.h>
#include <string.h>

float score(const float *out, int output) {
    int pair = output - OFFER;
    return pair < 0 ? out[output] : out[output] + out[ACTIONS + pair / CARDS] + out[ACTIONS + CARDS + pair % CARDS];
}

void consider(Player player, const Game *game, Choice *choice) {
    int side = mover(game), count = choice->count = legal(game, choice->actions);
    bool offer = game->table.step == AT_OFFER;
    float best = -1e9f, total = 0, least = fmaxf(player.slip, 1e-20f);
    if (player.network) forward(player.network, game, side, offer ? POLICY_OUTPUTS : OFFER, &choice->pass);
    else score_situation(player.dense, game, choice->pass.out);
    for (int at = 0; at < count; at++) {
        int action = choice->actions[at], output = choice->outputs[at] = offer ? action : output_of(game, side, action);
        choice->logs[at] = offer || sensible(game, action) ? score(choice->pass.out, player.network ? output : action) : -1e9f;
        best = fmaxf(best, choice->logs[at]);
    }
    for (int at = 0; at < count; at++) {
        float odds = expf(fmaxf(choice->logs[at] - best, -40));
        total += choice->odds[at] = odds >= least && choice->logs[at] > -1e8f ? odds : 0;
    }
    best += logf(total);
    for (int at = 0; at < count; at++) choice->odds[at] /= total, choice->logs[at] -= best;
}

void mix(const Player *player, const Game *game, float *odds) {
    static Choice choice;
    consider(*player, game, &choice);
    memcpy(odds, choice.odds, choice.count * sizeof(float));
}

void reinforce(Network *network, const Choice *choice, const float *gains, float weight) {
    float total = 0, errors[POLICY_OUTPUTS] __attribute__((aligned(64))) = {0};
    for (int at = 0; at < choice->count; at++) total += gains[at];
    for (int at = 0; at < choice->count; at++) {
        int output = choice->outputs[at], pair = output - OFFER;
        float error = errors[output] = weight * (choice->odds[at] * total - gains[at]);
        if (pair >= 0) errors[ACTIONS + pair / CARDS] += error, errors[ACTIONS + CARDS + pair % CARDS] += error;
    }
    backward(network, &choice->pass, errors, choice->actions[0] >= OFFER ? POLICY_OUTPUTS : OFFER);
}

int draw(const float *odds, int count) {
    float left = uniform();
    int last = 0;
    for (int at = 0; at < count; at++)
        if (odds[at] > 0 && (last = at, left -= odds[at]) < 0) break;
    return last;
}

float play_on(Game *game, int action) {
    Outcome list[5];
    float odds[5], total = 0;
    int count = outcomes(game, action, list);
    if (!count) {
        game->table.step = OVER;
        return 1;
    }
    for (int at = 0; at < count; at++) total += list[at].chance;
    for (int at = 0; at < count; at++) odds[at] = list[at].chance / total;
    play(game, action, list[count > 1 ? draw(odds, count) : 0].rooms);
    return 1 - total;
}
