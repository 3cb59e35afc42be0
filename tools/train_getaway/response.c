/* The negotiator's best response on the graph, and what each of the criminal's moves costs against it.

   A criminal who reads only the situation leaves the negotiator nothing to guess, so one pass from the end is enough. */
#include <math.h>

#include "graph.h"
#include "negotiator_network.h"

typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

static inline Lanes larger(Lanes one, Lanes other) {
    for (int lane = 0; lane < ROOM_COUNTS; lane++) one[lane] = fmaxf(one[lane], other[lane]);
    return one;
}

static inline float total(Lanes lanes) {
    float sum = 0;
    for (int lane = 0; lane < ROOM_COUNTS; lane++) sum += lanes[lane];
    return sum;
}

/* Give the negotiator's mix of options and its value. An option `softness` below the best is about 1/e as likely. */
static inline Lanes respond(const Graph *graph, const Node *node, float softness, Lanes *mix) {
    const uint32_t *child = graph->children + node->children;
    const Lanes *odds = graph->odds + node->odds;
    Lanes worth[OFFERS], best = {0}, sum = {0}, value = {0};
    int options = node->options;
    for (int option = 0; option < options; option++) {
        Lanes mean = {0};
        for (int move = 0; move < node->moves; move++) mean += odds[move] * graph->values[*child++];
        best = larger(best, worth[option] = mean);
    }
    if (node->step == AT_RAID) best = larger(best, worth[options++] = graph->raid_hits);
    if (options == 1) return mix[0] = sum + 1, best;
    for (int option = 0; option < options; option++) {
        Lanes share = larger((Lanes){0} + 0.01f, 1 + (worth[option] - best) * (1 / (8 * softness)));
        share *= share, share *= share, share *= share;
        sum += mix[option] = share, value += share * worth[option];
    }
    sum = 1 / sum;
    for (int option = 0; option < options; option++) mix[option] *= sum;
    return value * sum;
}

static inline Lanes best_search(const Graph *graph, const Node *node) {
    return larger(searched(graph, node, AS_HARD), larger(searched(graph, node, WASTED), searched(graph, node, ON_COLUMN)));
}

/* Value every node, or only those of the last trace, and return the negotiator's chance in the whole game. */
float evaluate(Graph *graph, float softness, int every) {
    for (int left = every ? graph->node_count - 2 : graph->traced_count; left--;) {
        int at = every ? graph->root - left : graph->traced[left];
        const Node *node = &graph->nodes[at];
        Lanes mix[OFFERS];
        graph->values[at] = is_search(node->step) ? best_search(graph, node) : respond(graph, node, softness, mix);
    }
    return graph->values[graph->root][graph->lane];
}

static inline void reach_node(Graph *graph, uint32_t node, Lanes reach) { graph->reach[node] += reach, graph->reached[node] = true; }

/* Give how often a search leaves each count of rooms. People search in every way, so each has a share besides the best. */
static Lanes follow_search(const Graph *graph, const Node *node, Lanes reach) {
    Lanes best = best_search(graph, node), left = {0}, stray = reach * 0.05f;
    reach -= WAYS * stray;
    for (int way = 0; way < WAYS; way++) {
        Lanes chosen = (Lanes)((Mask)reach & (searched(graph, node, way) > best - 1e-5f));
        for (int lane = 0; lane < ROOM_COUNTS; lane++) left[lane] += total(graph->searches[node->step - AT_LIGHT][way].leaves[lane] * (chosen + stray));
        reach -= chosen;
    }
    return left;
}

static void clear_visits(Graph *graph) {
    while (graph->visited_count) {
        int situation = graph->visited[--graph->visited_count];
        graph->visits[situation] = (Lanes){0};
        memset(graph->costs + graph->first_moves[situation], 0, graph->situations[situation].count * sizeof(Lanes));
    }
}

/* Follow the response that `evaluate` found. Add up how often each situation arises, and what each move costs there.
   Each side also makes a share of its moves at random, so that the criminal learns what to do off the best line.
   Of the lines less likely than `rare`, a sample stands for the rest. */
void trace(Graph *graph, float softness, float negotiator_strays, float criminal_strays, float rare) {
    clear_visits(graph);
    graph->traced_count = 0;
    graph->reach[graph->root][graph->lane] = graph->reached[graph->root] = true;
    for (int at = graph->root; at > NEGOTIATOR_WINS; at--) {
        if (!graph->reached[at]) continue;
        const Node *node = &graph->nodes[at];
        const uint32_t *child = graph->children + node->children;
        Lanes reach = graph->reach[at], mix[OFFERS], followed[MOST_MOVES];
        graph->reach[at] = (Lanes){0}, graph->reached[at] = false;
        float chance = total(reach);
        if (chance < rare && chance <= rare * uniform()) continue;
        if (chance < rare) reach *= rare / chance;
        graph->traced[graph->traced_count++] = at;
        if (is_search(node->step)) {
            reach_node(graph, *child, follow_search(graph, node, reach));
            continue;
        }
        respond(graph, node, softness, mix);
        if (!total(graph->visits[node->situation])) graph->visited[graph->visited_count++] = node->situation;
        graph->visits[node->situation] += reach;
        for (int move = 0; move < node->moves; move++)
            followed[move] = graph->odds[node->odds + move] * (1 - criminal_strays) + criminal_strays / node->moves;
        for (int option = 0; option < node->options; option++) {
            Lanes chosen = reach * (mix[option] * (1 - negotiator_strays) + negotiator_strays / node->options);
            for (int move = 0; move < node->moves; move++, child++) {
                graph->costs[node->odds + move] += chosen * graph->values[*child];
                reach_node(graph, *child, chosen * followed[move]);
            }
        }
    }
    for (int at = 0; at < graph->visited_count; at++) graph->how_often[at] = total(graph->visits[graph->visited[at]]);
}

/* Set the odds in the chosen situations from a network's outputs. */
void set_odds(Graph *graph, int count, const int64_t *chosen, const Lanes (*scores)[MOST_MOVES], float slip) {
    for (int at = 0; at < count; at++) {
        const Situation *situation = &graph->situations[chosen[at]];
        Lanes *odds = graph->odds + graph->first_moves[chosen[at]], best = scores[at][situation->outputs[0]], sum = {0};
        for (int move = 1; move < situation->count; move++) best = larger(best, scores[at][situation->outputs[move]]);
        for (int move = 0; move < situation->count; move++) {
            Lanes share = larger(scores[at][situation->outputs[move]] - best, (Lanes){0} - 20);
            for (int lane = 0; lane < ROOM_COUNTS; lane++) share[lane] = expf(share[lane]);
            sum += odds[move] = (Lanes)((Mask)share & (share >= slip));
        }
        for (int move = 0; move < situation->count; move++) odds[move] /= sum;
    }
}

/* Replace the outputs for the chosen situations by the gradient of their cost, less a bonus for an even mix.
   A plain gradient weighs a move by its odds, so one that has died out never returns. `revival` is added to the weight
   of a move that is better than the mix. */
void set_errors(const Graph *graph, int count, const int64_t *chosen, Lanes (*scores)[MOST_MOVES], float entropy, float revival) {
    for (int at = 0; at < count; at++) {
        const Situation *situation = &graph->situations[chosen[at]];
        int first = graph->first_moves[chosen[at]];
        Lanes visits = graph->visits[chosen[at]];
        const Lanes *odds = graph->odds + first;
        Lanes costs[MOST_MOVES], mean = {0}, sum = {0};
        for (int move = 0; move < situation->count; move++) {
            costs[move] = graph->costs[first + move] + entropy * visits * scores[at][situation->outputs[move]];
            mean += odds[move] * costs[move];
        }
        for (int move = 0; move < situation->count; move++) {
            Lanes excess = costs[move] - mean;
            sum += costs[move] = odds[move] * excess - revival * larger(-excess, (Lanes){0});
        }
        memset(scores[at], 0, sizeof scores[at]);
        for (int move = 0; move < situation->count; move++) scores[at][situation->outputs[move]] += costs[move] - odds[move] * sum;
    }
}
