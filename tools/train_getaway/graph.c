#include "graph.h"

enum { MOST_NODES = 1 << 24, MOST_SITUATIONS = 1 << 22, MOST_CHILDREN = 1 << 27 };
static const Rooms LANE_ROOMS[ROOM_COUNTS] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {3, 1, 1}, {4, 1}, {5}};

static Index known_situations;
static uint32_t child_count;

static void tabulate(Search *search, const Game *game, int action) {
    uint8_t allowed[OFFERS + 1];
    Outcome list[5];
    int lane = room_lane(game->table.rooms);
    if (!memchr(allowed, action, legal(game, allowed))) return;
    search->finds[lane] = 1;
    for (int at = outcomes(game, action, list); at--;)
        search->leaves[room_lane(list[at].rooms)][lane] += list[at].chance, search->finds[lane] -= list[at].chance;
}

static void tabulate_searches(Graph *graph) {
    for (int lane = 0; lane < ROOM_COUNTS; lane++) {
        Game light = {.table = {.step = AT_LIGHT, .rooms = LANE_ROOMS[lane]}}, camera = light;
        int evenest = LIGHT_ROW;
        while (!sensible(&light, evenest)) evenest++;
        camera.table.step = AT_CAMERA;
        tabulate(&graph->searches[0][AS_HARD], &light, evenest), tabulate(&graph->searches[1][AS_HARD], &camera, CAMERA_AIMED);
        tabulate(&graph->searches[0][WASTED], &light, LIGHT_WASTED), tabulate(&graph->searches[1][WASTED], &camera, CAMERA_WASTED);
        tabulate(&graph->searches[0][ON_COLUMN], &light, LIGHT_COLUMN);
        graph->raid_hits[lane] = 1.0f / room_count(light.table.rooms);
    }
}

static Game after(Game game, int action) {
    play(&game, action, game.table.rooms);
    forget(&game);
    return game;
}

static uint32_t add_situation(Graph *graph, const Situation *situation) {
    if (situation->count == 1) return FORCED;
    uint32_t *number = entry(&known_situations, situation, offsetof(Situation, count));
    if (!*number) {
        graph->situations[*number = graph->situation_count++] = *situation;
        graph->first_moves[*number] = graph->move_count;
        graph->move_count += situation->count;
    }
    return *number;
}

static uint32_t add_node(Graph *graph, Game game) {
    int step = game.table.step, options = 0;
    if (step == OVER) return game.table.negotiator_won;
    if (escape_impossible(&game)) return NEGOTIATOR_WINS;
    uint32_t *number = entry(&graph->known_nodes, &game, sizeof game), children[OFFERS * MOST_MOVES], count = 0;
    if (*number) return *number;
    uint8_t actions[OFFERS + 1], moves[MOST_MOVES];
    Situation situation = {.count = 1};
    if (mover(&game) == CRIMINAL) {
        situation = situation_of(&game, moves), options = 1;
        for (int move = 0; move < situation.count; move++) children[count++] = add_node(graph, after(game, moves[move]));
    } else
        for (int at = 0, allowed = legal(&game, actions); at < allowed; at++) {
            if (actions[at] == RAID || (step != AT_OFFER && !sensible(&game, actions[at]))) continue;
            Game next = after(game, actions[at]);
            if (step != AT_OFFER) children[count++] = add_node(graph, next);
            else {
                if (!options) situation = situation_of(&next, moves);
                for (int move = 0; move < situation.count; move++) children[count++] = add_node(graph, after(next, moves[move]));
            }
            options++;
        }
    if (count == 1 && (step < AT_OFFER || step == AT_TAKE)) return *number = children[0];
    memcpy(graph->children + child_count, children, count * sizeof *children);
    uint32_t faced = add_situation(graph, &situation);
    graph->nodes[graph->node_count] = (Node){faced, child_count, graph->first_moves[faced], step, options, situation.count};
    child_count += count;
    return *number = graph->node_count++;
}

Graph *new_graph(int tenth, int anytime, int reduced) {
    Graph *graph = malloc(sizeof *graph);
    Game game;
    if (reduced) start_reduced(&game, anytime);
    else start(&game, tenth, anytime, CAR);
    /* Pages that are never touched cost nothing, so the limits are generous. */
    *graph = (Graph){
        .start = game, .node_count = NEGOTIATOR_WINS + 1, .situation_count = FORCED + 1, .move_count = 1, .lane = room_lane(game.table.rooms),
        .situations = malloc(MOST_SITUATIONS * sizeof(Situation)), .first_moves = calloc(MOST_SITUATIONS, sizeof(uint32_t)),
        .nodes = malloc(MOST_NODES * sizeof(Node)), .children = malloc(MOST_CHILDREN * sizeof(uint32_t)),
    };
    graph->known_nodes = new_index(MOST_NODES), known_situations = new_index(MOST_SITUATIONS), child_count = 0;
    tabulate_searches(graph);
    forget(&game);
    graph->root = add_node(graph, game);
    free(known_situations.slots);
    graph->situations[FORCED] = (Situation){.count = 1};
#define ONE_FOR_EACH(kind, field) graph->field = zeros(graph->kind##_count * sizeof *graph->field)
    ONE_FOR_EACH(node, values), ONE_FOR_EACH(node, reach), ONE_FOR_EACH(node, reached), ONE_FOR_EACH(node, traced);
    ONE_FOR_EACH(situation, visits), ONE_FOR_EACH(situation, visited), ONE_FOR_EACH(situation, how_often);
    ONE_FOR_EACH(move, odds), ONE_FOR_EACH(move, costs);
    graph->values[NEGOTIATOR_WINS] += 1, graph->odds[FORCED] += 1;
    return graph;
}

uint32_t find_node(const Graph *graph, Game game) {
    if (game.table.step == OVER) return game.table.negotiator_won;
    forget(&game);
    return escape_impossible(&game) ? NEGOTIATOR_WINS : number_of(&graph->known_nodes, &game, sizeof game);
}
