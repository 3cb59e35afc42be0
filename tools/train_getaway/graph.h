/* Every line of play against a criminal who reads only the situation, as a graph in which lines that meet are merged.
   Every value is the negotiator's chance of winning, for each count of rooms at once. */
#pragma once
#include "hash.h"
#include "situation.h"

typedef float Lanes __attribute__((vector_size(ROOM_COUNTS * sizeof(float)), aligned(4)));

/* The negotiator picks one of `options`, and the criminal, who does not see which, one of the situation's `moves`. */
typedef struct {
    uint32_t situation, children, odds; /* The last two are where its children start, and the odds of its moves. */
    uint8_t step, options, moves;
} Node;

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
    /* For the light and the camera: the chance of going from one count of rooms to another, and of finding the hostage. */
    Lanes leaves[2][ROOM_COUNTS], finds[2];
    Lanes may_waste[2], raid_hits; /* The first is 1 where a search can be aimed at nothing. */
    Index known_nodes;
    Game start;
} Graph;

enum { CRIMINAL_WINS, NEGOTIATOR_WINS, FORCED = 0 };

/* Give the value of the light or the camera if it is used well: the light on the line that splits the rooms most evenly. */
static inline Lanes searched(const Graph *graph, const Node *node) {
    Lanes next = graph->values[graph->children[node->children]], value = graph->finds[node->step - AT_LIGHT];
    for (int lane = 0; lane < ROOM_COUNTS; lane++) value += graph->leaves[node->step - AT_LIGHT][lane] * next[lane];
    return value;
}

uint32_t find_node(const Graph *graph, Game game);
