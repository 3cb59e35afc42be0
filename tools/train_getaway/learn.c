/* Actor-critic learning, for the analyst and for the exploiter. Every value is the negotiator's chance of winning.

   An offer and its answer are one simultaneous decision, since the criminal cannot see the cards. The critic knows the
   hand and values every pair of offer and answer, so each side's gradient is summed over the other's whole mix. */
#include <math.h>
#include <string.h>

#include "policy.h"

typedef struct {
    Player players[2];
    Network *critic;
    Network *judge;       /* Learns the values that the criminal can know. Optional. */
    bool learns[2];
    int reduced, anytime; /* An `anytime` of -1 draws the rule for each game. */
    float other_tenths;   /* The share of games whose tenth card is not money. */
    float entropy;        /* A learner's bonus for an even mix. */
    float explore[2];     /* The share of each side's moves that are made at random. */
    float tremble[2];     /* The share of random moves that its opponent allows for. */
} Lesson;

typedef struct {
    Choice choice;
    float values[OFFERS], tried[OFFERS], weight;
    int taken;
} Decision;

typedef struct {
    Decision by[2];
    bool moves[2], known;
    Pass critic;
    int outputs[4], output_count;
    float value, expected, hit; /* Before the move, after it, and of finding the hostage by it. */
} Node;

enum { LONGEST_GAME = 96 };
static const float TRACE = 0.3f; /* The share of a surprise that is passed back to the decision before. */
/* A plain policy gradient weighs a move by its odds, so one that has died out never returns. These weights revive it. */
static const float REVIVAL[2] = {0.3f, 0.1f};
static Node nodes[LONGEST_GAME];

static float sigmoid(float x) { return 1 / (1 + expf(-fmaxf(-30, fminf(30, x)))); }

static void deal(const Lesson *lesson, Game *game) {
    int anytime = lesson->anytime < 0 ? uniform() < 0.5f : lesson->anytime;
    int tenth = uniform() < lesson->other_tenths ? FOOD + (int)(4 * uniform()) : MONEY;
    if (lesson->reduced) start_reduced(game, anytime);
    else start(game, tenth, anytime, uniform() < 0.5f ? CAR : OTHER_CAR);
}

static float believed(const Lesson *lesson, int side, const Choice *choice, int at) {
    return choice->odds[at] + lesson->tremble[side] * (1.0f / choice->count - choice->odds[at]);
}

static int decide(const Lesson *lesson, const Game *game, Node *node, float weight) {
    int side = mover(game);
    Decision *decision = &node->by[side];
    Choice *choice = &decision->choice;
    node->moves[side] = true;
    decision->weight = weight;
    consider(lesson->players[side], game, choice);
    for (int at = 0; at < choice->count; at++)
        decision->tried[at] = choice->odds[at] + lesson->explore[side] * (1.0f / choice->count - choice->odds[at]);
    if (game->table.step == AT_RAID) decision->tried[0] = 0, decision->tried[1] = 1; /* A raid's value is known. */
    return choice->actions[decision->taken = draw(decision->tried, choice->count)];
}

/* Value an offer and its answer, both already chosen. */
static void value_offer(const Lesson *lesson, const Game *game, Node *node) {
    Decision *negotiator = &node->by[NEGOTIATOR], *criminal = &node->by[CRIMINAL];
    const Choice *offers = &negotiator->choice, *answers = &criminal->choice;
    forward(lesson->critic, game, NEGOTIATOR, OFFER + answers->count * BLOCK, &node->critic);
    memset(negotiator->values, 0, sizeof negotiator->values);
    int8_t verdicts[OFFERS][ANSWERS];
    for (int at = 0; at < offers->count; at++) {
        int pair = offers->actions[at] - OFFER;
        settle(game, pair / CARDS, pair % CARDS, verdicts[at]);
    }
    node->value = 0;
    for (int answer = 0; answer < answers->count; answer++) {
        float values[OFFERS], odds = believed(lesson, CRIMINAL, answers, answer), exact = 0, mean = 0;
        for (int at = 0; at < offers->count; at++)
            values[at] = node->critic.out[BASE] + score(node->critic.out + answer * BLOCK, offers->actions[at]);
        for (int at = 0; at < offers->count; at++) values[at] = sigmoid(values[at]);
        for (int at = 0; at < offers->count; at++) {
            if (verdicts[at][answer] >= 0) values[at] = verdicts[at][answer];
            negotiator->values[at] += odds * values[at];
            mean += believed(lesson, NEGOTIATOR, offers, at) * values[at];
            exact += offers->odds[at] * values[at];
        }
        criminal->values[answer] = mean;
        node->value += answers->odds[answer] * exact;
        if (answer == criminal->taken) node->expected = values[negotiator->taken];
    }
    int pair = offers->actions[negotiator->taken] - OFFER, block = OFFER + criminal->taken * BLOCK;
    int outputs[] = {BASE, block + pair, block + OFFERS + pair / CARDS, block + OFFERS + CARDS + pair % CARDS};
    memcpy(node->outputs, outputs, sizeof outputs);
    node->output_count = verdicts[negotiator->taken][criminal->taken] < 0 ? 4 : 0;
}

static void value_move(const Lesson *lesson, const Game *game, Node *node) {
    Decision *decision = &node->by[mover(game)];
    const Choice *choice = &decision->choice;
    int8_t verdicts[ANSWERS];
    settle(game, game->offer[0], game->offer[1], verdicts);
    forward(lesson->critic, game, NEGOTIATOR, OFFER, &node->critic);
    node->value = 0;
    for (int at = 0; at < choice->count; at++) {
        int action = choice->actions[at];
        float known = action <= OPEN_BOTH ? verdicts[action] : -1;
        if (action == RAID) known = 1.0f / room_count(game->table.rooms);
        decision->values[at] = known >= 0 ? known : sigmoid(node->critic.out[BASE] + node->critic.out[action]);
        node->value += choice->odds[at] * decision->values[at];
        if (at != decision->taken) continue;
        node->expected = decision->values[at];
        node->outputs[0] = BASE, node->outputs[1] = action, node->output_count = known < 0 ? 2 : 0;
    }
}

static void teach_judge(Network *judge, const Game *game, const Node *node) {
    const Decision *decision = &node->by[CRIMINAL];
    float errors[OFFER] __attribute__((aligned(64))) = {0};
    Pass pass;
    forward(judge, game, CRIMINAL, OFFER, &pass);
    for (int at = 0; at < decision->choice.count; at++) {
        int output = decision->choice.outputs[at];
        float target = node->known ? 1 : decision->values[at];
        errors[BASE] += errors[output] = decision->weight * (sigmoid(pass.out[BASE] + pass.out[output]) - target);
    }
    backward(judge, &pass, errors, OFFER);
}

static void improve(const Lesson *lesson, int side, const Decision *decision) {
    const Choice *choice = &decision->choice;
    float gains[OFFERS], mean = 0, sign = side == NEGOTIATOR ? 1 : -1;
    int options = 0;
    for (int at = 0; at < choice->count; at++) {
        gains[at] = 0;
        if (!(choice->odds[at] > 0)) continue;
        options++;
        gains[at] = sign * decision->values[at] - lesson->entropy * choice->logs[at];
        mean += choice->odds[at] * gains[at];
    }
    if (options < 2) return;
    /* The criminal's gains come from one hand among many. Weighing them by their sign would favour the noisiest move. */
    float weights[OFFERS], all = 1;
    if (side == CRIMINAL) {
        all += options * REVIVAL[side], mean = 0;
        for (int at = 0; at < choice->count; at++) {
            weights[at] = choice->odds[at] > 0 ? (choice->odds[at] + REVIVAL[side]) / all : 0;
            mean += weights[at] * gains[at];
        }
    } else
        for (int at = 0; at < choice->count; at++) weights[at] = gains[at] > mean ? REVIVAL[side] : choice->odds[at];
    for (int at = 0; at < choice->count; at++) gains[at] = choice->odds[at] > 0 ? weights[at] * (gains[at] - mean) : 0;
    reinforce(lesson->players[side].network, choice, gains, decision->weight);
}

static float ratio(const Node *node, int side) {
    const Decision *decision = &node->by[side];
    return node->moves[side] ? decision->choice.odds[decision->taken] / decision->tried[decision->taken] : 1;
}

/* Play one game and add its gradients. */
static void learn_game(const Lesson *lesson) {
    Game game;
    deal(lesson, &game);
    int count = 0;
    float weight = 1; /* Undoes the negotiator's exploring this turn, so that the criminal's beliefs are true. */
    bool lost = false;
    while (game.table.step != OVER) {
        lost = lost || escape_impossible(&game);
        if (lost && !lesson->judge) break;
        Node *node = &nodes[count];
        node->moves[0] = node->moves[1] = false;
        node->known = lost;
        int side = mover(&game), action = decide(lesson, &game, node, side == CRIMINAL ? weight : 1);
        if (game.table.step == AT_OFFER) {
            Game before = game;
            play_on(&game, action);
            action = decide(lesson, &game, node, weight);
            if (!lost) value_offer(lesson, &before, node);
        } else if (!lost) value_move(lesson, &game, node);
        if (lesson->judge && node->moves[CRIMINAL]) teach_judge(lesson->judge, &game, node);
        const Decision *decision = &node->by[NEGOTIATOR];
        if (node->moves[NEGOTIATOR] && game.table.step <= AT_TAKE)
            weight *= believed(lesson, NEGOTIATOR, &decision->choice, decision->taken) / decision->tried[decision->taken];
        if (action == CONTINUE) weight = 1;
        node->hit = play_on(&game, action);
        count += !lost;
    }
    float ahead = lost || game.table.negotiator_won;
    for (Node *node = nodes + count; node-- > nodes;) {
        float surprise = node->hit + (1 - node->hit) * ahead - node->expected;
        if (!node->output_count) surprise = 0;
        else backward_few(lesson->critic, &node->critic, node->outputs, node->output_count, -surprise);
        for (int side = 0; side < 2; side++)
            if (node->moves[side] && lesson->learns[side]) improve(lesson, side, &node->by[side]);
        ahead = node->value + TRACE * fminf(1, ratio(node, 0) * ratio(node, 1)) * surprise;
    }
}

void gather(const Lesson *lesson, int games) {
    while (games--) learn_game(lesson);
}

/* Play games without learning. Give the negotiator's mean result, and its standard error. */
void measure(const Lesson *lesson, int games, double *result) {
    double sum = 0, squares = 0;
    static Choice choice;
    for (int number = 0; number < games; number++) {
        Game game;
        float missed = 1;
        for (deal(lesson, &game); game.table.step != OVER;) {
            consider(lesson->players[mover(&game)], &game, &choice);
            missed *= 1 - play_on(&game, choice.actions[draw(choice.odds, choice.count)]);
        }
        double won = 1 - missed * !game.table.negotiator_won;
        sum += won, squares += won * won;
    }
    result[0] = sum / games;
    result[1] = sqrt((squares / games - result[0] * result[0]) / games);
}
