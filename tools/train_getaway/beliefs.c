/* Trains the hard negotiator against a criminal who knows its strategy and remembers every card.

   A drill draws one public line of play and follows every hand that fits it, each with its exact likelihood. At each
   decision the criminal leans to the move that is best against those hands, going by the graph's values for what comes
   after, and by a scout's corrections to them. How that changes each hand's value is then passed back along the line.
   In some lines the criminal plays by habit instead. Of strategies that are about as safe, that picks one that punishes. */
#include <math.h>

#include "graph.h"
#include "policy.h"

typedef struct {
    Player negotiator, criminal;
    Network *scout; /* Learns how much more the negotiator gives away after each move, so the criminal can head there. */
    float softness; /* A move of the criminal's that is better by this much becomes e times as likely. */
    float doubt;    /* Added to the hard criminal's odds, so that moves it never makes are guarded against too. */
    float explore;  /* The share of the criminal's moves that are drawn at random. */
    float wander;   /* The share of searches that are, so that the negotiator can advise on what follows any. */
    float entropy;  /* The negotiator's bonus for an even mix. */
    float faint;    /* Of the hands less likely than this, a sample stands for the rest. */
    float carry;    /* The share of a surprise that is passed back a decision. Less than 1 trades bias for noise. */
    float habitual; /* The share of lines whose criminal reads nothing, and plays by likings drawn for that line. */
} Drill;

/* A game that the criminal cannot rule out. `surprise` is how far its value proves to be above the graph's. */
typedef struct { Game game; float weight, surprise; } World;

/* One world's decision. An option is one of the negotiator's moves, and a move one of the criminal's. */
typedef struct { Choice choice; float value, values[OFFERS * ANSWERS]; } Plan;
typedef struct { int count; uint8_t outputs[MOST_MOVES]; float odds[MOST_MOVES], ahead[MOST_MOVES]; Pass scouted; } Moves;
/* A world and one of its options, played on. */
typedef struct { Game game; uint64_t sight; float weight; int world, option, next; } Branch;

enum { NONE = ACTIONS, MOST_PLANS = 1 << 13, MOST_BRANCHES = 1 << 16 };
static const float UNLIKELY = 2e-5f, SPENT = 0.02f; /* A branch or a line with less weight than this is not followed. */
static const float SCOUTED = 0.05f, TRACE = 0.8f;   /* The unit of the scout's outputs, and its own `carry`. */
static const float STRONGEST_HABIT = 12;            /* The logarithm of the most that one move is preferred to another. */

static void list_moves(const Drill *drill, Game game, Moves *moves) {
    static Choice choice;
    moves->count = moves->odds[0] = 1, moves->outputs[0] = NONE, moves->ahead[0] = 0;
    if (game.table.step == AT_OFFER) legal(&game, choice.actions), play(&game, choice.actions[0], game.table.rooms);
    if (mover(&game) == NEGOTIATOR) return;
    consider(drill->criminal, &game, &choice);
    moves->count = 0;
    for (int at = 0; at < choice.count; at++)
        if (sensible(&game, choice.actions[at])) moves->outputs[moves->count] = choice.outputs[at], moves->odds[moves->count++] = choice.odds[at];
    forward(drill->scout, &game, CRIMINAL, OFFER, &moves->scouted);
    for (int move = 0; move < moves->count; move++) moves->ahead[move] = SCOUTED * (moves->scouted.out[BASE] + moves->scouted.out[moves->outputs[move]]);
}

static Game played(Game game, int option, int output, Rooms rooms) {
    if (option != NONE) play(&game, option, rooms);
    if (output != NONE) play(&game, output_of(&game, CRIMINAL, output), rooms);
    return game;
}

static void make_plan(const Drill *drill, const Graph *graph, const Game *game, const Moves *moves, Plan *plan) {
    Choice *choice = &plan->choice;
    int step = game->table.step, node = find_node(graph, *game), lane = room_lane(game->table.rooms);
    plan->value = graph->values[node][lane];
    if (mover(game) == NEGOTIATOR) consider(drill->negotiator, game, choice);
    else choice->count = choice->odds[0] = 1, choice->actions[0] = NONE;
    for (int at = 0; at < choice->count * moves->count; at++) {
        int option = choice->actions[at / moves->count];
        if (step == AT_OFFER) plan->values[at] = graph->values[graph->children[graph->nodes[node].children + at]][lane];
        else if (is_search(step)) plan->values[at] = searched(graph, &graph->nodes[node], AS_HARD)[lane];
        else if (option == RAID) plan->values[at] = graph->raid_hits[lane];
        else plan->values[at] = graph->values[find_node(graph, played(*game, option, moves->outputs[at % moves->count], game->table.rooms))][lane];
    }
}

/* Shift the criminal's odds towards the moves that are best against these worlds. */
static void lean(const Drill *drill, const World *worlds, const Plan *plans, int count, Moves *moves) {
    float costs[MOST_MOVES], least = 1e9f, total = 0;
    memcpy(costs, moves->ahead, sizeof costs);
    for (int at = 0; at < count; at++)
        for (int option = 0; option < plans[at].choice.count; option++)
            for (int move = 0; move < moves->count; move++)
                costs[move] += worlds[at].weight * plans[at].choice.odds[option] * plans[at].values[option * moves->count + move];
    for (int move = 0; move < moves->count; move++) least = fminf(least, costs[move]);
    for (int move = 0; move < moves->count; move++)
        total += moves->odds[move] = (moves->odds[move] + drill->doubt) * expf(fmaxf(-20, (least - costs[move]) / drill->softness));
    for (int move = 0; move < moves->count; move++) moves->odds[move] /= total;
}

/* Draw how much a criminal likes each move. Some like all alike, and some nearly always make the same one. */
static void draw_likings(float *likings) {
    float spread = STRONGEST_HABIT * uniform() * uniform();
    for (int output = 0; output <= NONE; output++) likings[output] = expf(spread * uniform());
}

static void follow_likings(const float *likings, Moves *moves) {
    float total = 0;
    for (int move = 0; move < moves->count; move++) total += likings[moves->outputs[move]];
    for (int move = 0; move < moves->count; move++) moves->odds[move] = likings[moves->outputs[move]] / total;
}

/* A hash of what the criminal sees. */
static uint64_t sight_of(const Game *game) {
    uint16_t active[FIRST];
    uint64_t sight = 0;
    for (int at = inputs(game, CRIMINAL, active); at--;) sight += hash(&active[at], sizeof *active);
    return sight;
}

/* Play the criminal's move in every world, and list the branches in which the game stays open. */
static int branch(const World *worlds, const Plan *plans, int count, int output, bool wanders, Branch *branches) {
    Game searched = worlds->game;
    int size = 0, colours = output == OUTBURST && !searched.table.key_seen && !searched.table.first_car ? 2 : 1;
    float missed = 1;
    const Choice *ways = &plans->choice;
    if (is_search(searched.table.step))
        missed -= play_on(&searched, ways->actions[wanders ? (int)(ways->count * uniform()) : draw(ways->odds, ways->count)]);
    for (int at = 0; at < count; at++)
        for (int option = 0; option < plans[at].choice.count; option++)
            for (int colour = 0; colour < colours; colour++) {
                float weight = missed * worlds[at].weight * plans[at].choice.odds[option] / colours;
                if (weight < UNLIKELY) continue;
                Game game = worlds[at].game;
                game.table.red_car = CAR + colour; /* It matters only if an outburst is the first sight of both cars. */
                game = played(game, plans[at].choice.actions[option], output, searched.table.rooms);
                game.table.red_car = 0;
                if (game.table.step != OVER && !escape_impossible(&game)) branches[size++] = (Branch){game, sight_of(&game), weight, at, option, -1};
            }
    return size;
}

/* Draw what the criminal sees, and merge the branches that fit it into worlds, whose weights add up to 1.
   Each of those branches is left with its share of that. */
static int observe(const Drill *drill, Branch *branches, int size, float open, World *worlds) {
    int seen = 0, count = 0, kept = 0, places[size];
    float total = 0, boosts[size];
    for (float left = open * uniform(); seen < size - 1 && (left -= branches[seen].weight) > 0;) seen++;
    for (Branch *one = branches; one < branches + size; one++) {
        if (one->sight != branches[seen].sight) continue;
        for (one->next = 0; one->next < count && memcmp(&worlds[one->next].game, &one->game, sizeof(Game));) one->next++;
        if (one->next == count) worlds[count++] = (World){one->game};
        worlds[one->next].weight += one->weight, total += one->weight;
    }
    float due = uniform();
    for (int at = 0; at < count; at++) {
        float weight = worlds[at].weight / total;
        places[at] = -1;
        if (weight < drill->faint && (due += weight / drill->faint) < 1) continue;
        due -= weight < drill->faint;
        boosts[at] = fmaxf(weight, drill->faint) / worlds[at].weight;
        worlds[places[at] = kept++] = (World){worlds[at].game, fmaxf(weight, drill->faint)};
    }
    for (Branch *one = branches; one < branches + size; one++)
        if (one->next >= 0 && places[one->next] >= 0) one->weight *= boosts[one->next], one->next = places[one->next];
        else one->next = -1;
    return kept;
}

/* Add the gradient of one world's choice. `later` is what each option's later surprises add, already weighed. */
static void improve(const Drill *drill, const Choice *choice, const float *values, const float *later, float weight, float mass) {
    float gains[OFFERS], mean = 0;
    for (int at = 0; at < choice->count; at++) {
        gains[at] = choice->odds[at] > 0 ? values[at] - drill->entropy * choice->logs[at] : 0;
        mean += choice->odds[at] * gains[at];
    }
    for (int at = 0; at < choice->count; at++) gains[at] = weight * choice->odds[at] * (gains[at] - mean) + later[at];
    reinforce(drill->negotiator.network, choice, gains, mass);
}

/* Take one decision in these worlds, and then the rest of a line. `mass` is the chance that the game is still open.
   A criminal without `likings` leans. Return the worlds' mean surprise, steadied by the scout's estimates. */
static float visit(const Drill *drill, const Graph *graph, const float *likings, World *worlds, int count, float mass, Plan *plans, Branch *branches) {
    Moves moves;
    list_moves(drill, worlds->game, &moves);
    for (int at = 0; at < count; at++) make_plan(drill, graph, &worlds[at].game, &moves, &plans[at]);
    if (likings) follow_likings(likings, &moves);
    else lean(drill, worlds, plans, count, &moves);
    float tried[MOST_MOVES], open = 0, ahead = 0, later[count][OFFERS];
    for (int move = 0; move < moves.count; move++) tried[move] = moves.odds[move] + drill->explore * (1.0f / moves.count - moves.odds[move]);
    int taken = draw(tried, moves.count), step = worlds->game.table.step;
    bool wanders = is_search(step) && uniform() < drill->wander;
    int size = branch(worlds, plans, count, moves.outputs[taken], wanders, branches);
    for (int at = 0; at < size; at++) open += branches[at].weight;
    memset(later, 0, sizeof later);
    if (mass * open > SPENT) {
        World next[size];
        ahead = open * visit(drill, graph, likings, next, observe(drill, branches, size, open, next), mass * open, plans + count, branches + size);
        float share = !wanders * drill->carry * open * moves.odds[taken] / tried[taken];
        for (Branch *one = branches; one < branches + size; one++)
            if (one->next >= 0) later[one->world][one->option] += share * one->weight * next[one->next].surprise;
    }
    float miss = ahead - moves.ahead[taken], leak = moves.count == 1 ? miss : TRACE * fminf(1, moves.odds[taken] / tried[taken]) * miss;
    if (!likings && moves.outputs[0] != NONE) backward_few(drill->scout, &moves.scouted, (int[]){BASE, moves.outputs[taken]}, 2, -miss * mass / SCOUTED);
    for (int move = 0; move < moves.count; move++) leak += moves.odds[move] * moves.ahead[move];
    for (int at = 0; at < count; at++) {
        const Choice *choice = &plans[at].choice;
        float values[OFFERS] = {0}, *surprise = &worlds[at].surprise;
        *surprise = -plans[at].value;
        leak -= worlds[at].weight * plans[at].value;
        for (int option = 0; option < choice->count; option++) {
            for (int move = 0; move < moves.count; move++) values[option] += moves.odds[move] * plans[at].values[option * moves.count + move];
            *surprise += choice->odds[option] * values[option] + later[at][option] / worlds[at].weight;
            leak += worlds[at].weight * choice->odds[option] * values[option];
        }
        if (step == AT_OFFER || step == AT_TAKE || step == AT_RAID) improve(drill, choice, values, later[at], worlds[at].weight, mass);
    }
    return leak;
}

/* Add the gradients of some lines of play. With a `carry` of 1, the result estimates the negotiator's chance. */
float drill(const Drill *drill, const Graph *graph, int lines) {
    static Plan plans[MOST_PLANS];
    static Branch branches[MOST_BRANCHES];
    float surprises = 0, likings[NONE + 1];
    for (int line = 0; line < lines; line++) {
        World world = {graph->start, 1};
        bool habitual = drill->habitual && uniform() < drill->habitual;
        if (habitual) draw_likings(likings);
        visit(drill, graph, habitual ? likings : NULL, &world, 1, 1, plans, branches);
        surprises += world.surprise;
    }
    return graph->values[graph->root][graph->lane] + surprises / lines;
}
