/* The exact best response to a player in the reduced game, by walking every line of play. */
#include <stdlib.h>
#include <string.h>

#include "policy.h"

/* A game that the exploiter cannot rule out, and how likely the other side's play makes it. */
typedef struct { Game game; float weight; } World;
typedef struct { Game game; float value; } Solved;
typedef struct { Table table; float odds[REMOVE_NONE + 1]; } Answered;

enum { REMEMBERED = 1 << 21 };
static Solved *solved;
static Answered *answered;
static Player opponent;
static int exploiter;

static size_t hash(const void *data, size_t size) {
    uint64_t mixed = 0, word;
    for (size_t at = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, (const char *)data + at, sizeof word);
        mixed = (mixed ^ word) * 0x9e3779b97f4a7c15u, mixed ^= mixed >> 29;
    }
    return mixed % REMEMBERED;
}

static void opponent_mix(const Game *game, float *odds) {
    Answered *known = mover(game) == CRIMINAL ? &answered[hash(&game->table, sizeof(Table))] : NULL;
    if (known && !memcmp(&known->table, &game->table, sizeof(Table))) {
        memcpy(odds, known->odds, sizeof known->odds);
        return;
    }
    mix(&opponent, game, odds);
    if (known) known->table = game->table, memcpy(known->odds, odds, sizeof known->odds);
}

static int compare(const void *one, const void *other) { return memcmp(one, other, sizeof(Game)); }

static double value(const World *worlds, int count);

/* Add the worlds that an action leads to, and return the weight of those in which it finds the hostage. */
static double branch(World world, int action, World *next, int *count) {
    Outcome list[5];
    double hit = 1;
    for (int at = outcomes(&world.game, action, list); at--;) {
        next[*count] = (World){world.game, world.weight * list[at].chance};
        play(&next[(*count)++].game, action, list[at].rooms);
        hit -= list[at].chance;
    }
    return hit * world.weight;
}

/* Merge equal worlds, and add up the values of the groups that the table can tell apart. */
static double observe(World *worlds, int count) {
    if (count > 1) qsort(worlds, count, sizeof *worlds, compare);
    double total = 0;
    for (int at = 0; at < count;) {
        World *group = worlds + at++;
        int size = 1;
        for (; at < count && !memcmp(&worlds[at].game.table, &group->game.table, sizeof(Table)); at++)
            if (compare(&worlds[at], &group[size - 1])) group[size++] = worlds[at];
            else group[size - 1].weight += worlds[at].weight;
        total += value(group, size);
    }
    return total;
}

static double search(const World *worlds, int count) {
    uint8_t actions[OFFERS + 1];
    int side = mover(&worlds->game), size = 0;
    World next[count * (worlds->game.table.step == AT_OFFER ? OFFERS : 16)];
    double result = 0;
    if (side == exploiter) {
        for (int at = 0, options = legal(&worlds->game, actions); at < options; at++) {
            double one = size = 0;
            for (int world = 0; world < count; world++) one += branch(worlds[world], actions[at], next, &size);
            one += observe(next, size);
            if (!at || (side == NEGOTIATOR ? one > result : one < result)) result = one;
        }
        return result;
    }
    for (int world = 0; world < count; world++) {
        float odds[OFFERS];
        opponent_mix(&worlds[world].game, odds);
        for (int at = legal(&worlds[world].game, actions); at--;)
            if (odds[at] > 0) result += branch((World){worlds[world].game, worlds[world].weight * odds[at]}, actions[at], next, &size);
    }
    return result + observe(next, size);
}

/* The weight of the worlds that the negotiator wins. They all share one table. */
static double value(const World *worlds, int count) {
    const Game *game = &worlds->game;
    double weight = 0;
    bool lost = true;
    for (int at = 0; at < count; at++) weight += worlds[at].weight, lost = lost && escape_impossible(&worlds[at].game);
    if (game->table.step == OVER) return weight * game->table.negotiator_won;
    if (lost) return weight;
    if (count > 1 || (game->table.step != AT_OFFER && game->table.step != AT_WINDOW)) return search(worlds, count);
    Solved *known = &solved[hash(game, sizeof *game)];
    if (memcmp(&known->game, game, sizeof *game)) {
        float one = search(&(World){*game, 1}, 1);
        *known = (Solved){*game, one};
    }
    return weight * known->value;
}

/* The negotiator's chance when `side` plays the best response to `player`. */
double best_response(const Player *player, int side, int anytime) {
    World world = {.weight = 1};
    opponent = *player, exploiter = side;
    solved = calloc(REMEMBERED, sizeof *solved), answered = calloc(REMEMBERED, sizeof *answered);
    start_reduced(&world.game, anytime);
    double result = value(&world, 1);
    free(solved), free(answered);
    return result;
}
