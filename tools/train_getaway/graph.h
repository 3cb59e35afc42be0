/* Every line of play against a criminal who reads only the situation, as a graph in which lines that meet are merged.
   Every value is the negotiator's chance of winning, for each count of rooms at once. */
#pragma once
#include "hash.h"
#include "criminal_inputs.h"

typedef float Lanes __attribute__((vector_size(ROOM_COUNTS * sizeof(float)), aligned(4)));

/* The negotiator picks one of `options`, and the criminal, who does not see which, one of the situation's `moves`. */
typedef struct {
    uint32_t situation, children, odds; /* The last two are where its children start, and the odds of its moves. */
    uint8_t step, options, moves;
} Node;

/* The chance that a search finds the hostage, and that it leaves each count of rooms. All 0 where it is not allowed. */
typedef struct { Lanes finds, leaves[ROOM_COUNTS]; } Search;
/* A search is made as hard makes it, or else is wasted, or is the light on a column while both rows are possible. */
enum { AS_HARD, WASTED, ON_COLUMN, WAYS };

typedef struct {
    int situation_count, visited_count;
    Situation *situations;
    int64_t *visited;   /* The situations that the last trace came to, */
    float *how_often;   /* and how often, whatever the rooms. */
    int node_count, move_count, traced_count, root, lane;
    uint32_t *first_moves; /* Of each situation. */
    Node *nodes;
    uint32_t *children, *traced;
    bool *reached;
    Lanes *values, *reach; /* Of each node. */
    Lanes *odds, *costs;   /* Of each move. */
    Lanes *visits;         /* Of each situation. */
    Search searches[2][WAYS]; /* For the light and the camera. */
    Lanes raid_hits;
    Index known_nodes;
    Game start;
} Graph;

enum { CRIMINAL_WINS, NEGOTIATOR_WINS, FORCED = 0 };

/* Give the value of the light or the camera, used in one way. */
static inline Lanes searched(const Graph *graph, const Node *node, int way) {
    const Search *search = &graph->searches[node->step - AT_LIGHT][way];
    Lanes next = graph->values[graph->children[node->children]], value = search->finds;
    for (int lane = 0; lane < ROOM_COUNTS; lane++) value += search->leaves[lane] * next[lane];
    return value;
}

uint32_t find_node(const Graph *graph, Game game);
