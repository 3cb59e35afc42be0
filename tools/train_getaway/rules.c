#include "rules.h"

#include <stdlib.h>
#include <string.h>

#define EACH_CARD(card) for (int card = 0; card < CARDS; card++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))

static const int ESCAPE = 1 << KEY | 1 << CAR | 1 << MONEY;

static int set_of(const uint8_t *pile) {
    int set = 0;
    EACH_CARD(card) set |= (pile[card] > 0) << card;
    return set;
}

static int needs(const Table *table) { return !table->loot[KEY] << KEY | !table->loot[CAR] << CAR | !table->loot[MONEY] << MONEY; }

int game_size(void) { return sizeof(Game); }

int winner(const Game *game) { return game->table.step != OVER ? -1 : game->table.negotiator_won ? NEGOTIATOR : CRIMINAL; }

int mover(const Game *game) { return game->table.step < AT_OFFER ? CRIMINAL : NEGOTIATOR; }

int room_count(Rooms rooms) { return 2 * rooms.pairs + rooms.more + rooms.fewer; }

static void end(Table *table, bool negotiator_won) { table->step = OVER, table->negotiator_won = negotiator_won; }

static void lay(Game *game, int safety, int trap) {
    Table *table = &game->table;
    game->offer[0] = safety, game->offer[1] = trap;
    table->face_down = 1 + (trap != NO_CARD);
    for (int slot = 0; slot < table->face_down; slot++) game->hand[game->offer[slot]]--;
    table->hand_size -= table->face_down;
    memcpy(table->maybe_offered, table->maybe_held, CARDS);
    table->step = AT_DECLARE;
}

static void next_offer(Game *game, bool window) {
    Table *table = &game->table;
    if (!table->hand_size && table->turn == TURNS) end(table, true);
    else if (!table->hand_size) table->step = AT_RAID;
    else if (window && table->distrust == OUTBURST_AT) table->step = AT_WINDOW;
    else if (table->hand_size > 1) table->step = AT_OFFER;
    else lay(game, __builtin_ctz(set_of(game->hand)), NO_CARD);
}

static void next_turn(Game *game) {
    Table *table = &game->table;
    table->turn++;
    table->hand_size = table->declared = table->shown_at = 0;
    memset(table->history, 0, sizeof table->history);
    EACH_CARD(card) {
        table->maybe_held[card] = game->hand[card] = 1 + (card == table->tenth) - table->loot[card] - table->removed[card];
        table->hand_size += game->hand[card];
    }
    next_offer(game, true);
}

static Game blank(int tenth, int anytime) {
    return (Game){.table = {.tenth = tenth, .anytime = anytime, .rooms = {COLUMNS}}, .offer = {NO_CARD, NO_CARD}};
}

void start(Game *game, int tenth, int anytime, int red_car) {
    *game = blank(tenth, anytime);
    game->table.red_car = red_car;
    next_turn(game);
}

/* The last two turns with seven cards: the key has been seen, its car is loot, and the other car was removed. */
void start_reduced(Game *game, int anytime) {
    *game = blank(MONEY, anytime);
    Table *table = &game->table;
    table->turn = table->key_seen = table->loot[CAR] = table->removed[OTHER_CAR] = table->distrust = 1;
    table->rooms = (Rooms){0, COLUMNS, 0};
    next_turn(game);
}

static void see(Table *table, int card) {
    if (card == KEY) table->key_seen = true;
    if ((card == CAR || card == OTHER_CAR) && !table->first_car) table->first_car = card;
}

static void effects(Game *game) {
    Table *table = &game->table;
    for (int card = 0; card < FOOD; card++) table->loot[card] += table->pending[card], table->pending[card] = 0;
    table->distrust -= MIN(table->distrust, table->pending[FOOD]);
    table->pending[FOOD] = 0;
    if (!set_of(table->loot)) table->pending[INFILTRATION] = 0;
    for (int card = INFILTRATION; card < CARDS; card++)
        if (table->pending[card]) {
            table->step = AT_TAKE + card - INFILTRATION;
            return;
        }
    table->distrust = MIN(OUTBURST_AT, table->distrust + table->lies);
    table->lies = 0;
    if (needs(table)) next_offer(game, true);
    else end(table, false);
}

static void declare(Game *game, int declaration) {
    Table *table = &game->table;
    for (int slot = 0; slot < table->face_down; slot++) {
        int card = declaration >> slot & 1 ? game->offer[slot] : NO_CARD;
        table->history[table->declared][slot] = 1 + card;
        if (card == NO_CARD) continue;
        table->pending[card]++;
        table->lies += (card >= INFILTRATION) != slot;
        table->maybe_held[card] -= !table->shown_since_offer;
        if (card == CAR || card == OTHER_CAR) table->car_opened[card - CAR] = 1 + 2 * table->declared + slot;
        see(table, card);
    }
    table->declared++;
    table->face_down = table->shown_since_offer = 0;
    memset(table->maybe_offered, 0, CARDS);
    game->offer[0] = game->offer[1] = NO_CARD;
    if (table->anytime && declaration && table->distrust == OUTBURST_AT) table->step = AT_REACT;
    else effects(game);
}

static void resume(Game *game) {
    if (game->table.face_down) game->table.step = AT_DECLARE;
    else if (set_of(game->table.pending)) effects(game);
    else next_offer(game, false);
}

static void outburst(Game *game) {
    Table *table = &game->table;
    table->distrust = 0;
    table->shown_at = 1 + table->declared;
    table->shown_since_offer = table->face_down > 0;
    if (game->hand[table->red_car]) see(table, table->red_car);
    EACH_CARD(card) {
        if (table->face_down) table->maybe_offered[card] -= game->hand[card];
        if ((table->maybe_held[card] = game->hand[card])) see(table, card);
    }
    if (table->hand_size) table->step = AT_REMOVE;
    else resume(game);
}

void play(Game *game, int action, Rooms rooms) {
    Table *table = &game->table;
    table->rooms = rooms;
    if (action >= OFFER) lay(game, (action - OFFER) / CARDS, (action - OFFER) % CARDS);
    else if (action <= OPEN_BOTH) declare(game, action);
    else if (action == OUTBURST) outburst(game);
    else if (action <= REMOVE_NONE) {
        int card = action - REMOVE;
        if (action != WAIT && action != REMOVE_NONE)
            game->hand[card]--, table->maybe_held[card]--, table->hand_size--, table->removed[card]++;
        resume(game);
    } else if (action == CONTINUE) next_turn(game);
    else if (action == RAID) end(table, false);
    else {
        if (action < TAKE_NONE) table->loot[action - TAKE]--, table->taken |= 1 << (action - TAKE);
        table->open_rooms += table->step == AT_CAMERA;
        table->pending[INFILTRATION + table->step - AT_TAKE]--;
        effects(game);
    }
    if (table->key_seen) table->first_car = table->red_car = table->car_opened[0] = table->car_opened[1] = table->taken = 0;
}

int legal(const Game *game, uint8_t *actions) {
    const Table *table = &game->table;
    Rooms rooms = table->rooms;
    int count = 0, columns = rooms.pairs + rooms.more + rooms.fewer;
#define ALLOW(action, condition) (actions[count] = (action), count += !!(condition))
    switch (table->step) {
    case AT_WINDOW:
    case AT_REACT: ALLOW(OUTBURST, true), ALLOW(WAIT, true); break;
    case AT_OFFER:
        EACH_CARD(safety) if (game->hand[safety])
            EACH_CARD(trap) ALLOW(OFFER + safety * CARDS + trap, game->hand[trap] > (trap == safety));
        break;
    case AT_DECLARE:
        for (int declaration = 0; declaration < 1 << table->face_down; declaration++) ALLOW(declaration, true);
        ALLOW(OUTBURST, table->distrust == OUTBURST_AT && (table->hand_size || table->anytime));
        break;
    case AT_REMOVE:
        EACH_CARD(card) ALLOW(REMOVE + card, game->hand[card]);
        ALLOW(REMOVE_NONE, true);
        break;
    case AT_TAKE:
        for (int card = 0; card < FOOD; card++) ALLOW(TAKE + card, table->loot[card]);
        ALLOW(TAKE_NONE, true);
        break;
    case AT_LIGHT:
        ALLOW(LIGHT_ROW, rooms.pairs + rooms.fewer), ALLOW(LIGHT_COLUMN, columns > 1);
        ALLOW(LIGHT_WASTED, columns < COLUMNS || !(rooms.pairs + rooms.fewer));
        break;
    case AT_CAMERA: ALLOW(CAMERA_AIMED, true), ALLOW(CAMERA_WASTED, room_count(rooms) + table->open_rooms < ROOMS); break;
    case AT_RAID: ALLOW(RAID, true), ALLOW(CONTINUE, true); break;
    }
    return count;
}

bool escape_impossible(const Game *game) {
    const Table *table = &game->table;
    if (table->turn < TURNS)
        return table->removed[KEY] || table->removed[CAR] || table->removed[MONEY] > (table->tenth == MONEY);
    return needs(table) & ~(set_of(game->hand) | set_of(table->pending) | 1 << game->offer[0] | 1 << game->offer[1]);
}

static int evenest_line(Rooms rooms) {
    int count = room_count(rooms), by_column = abs(count - (rooms.pairs ? 4 : 2));
    if (count == 1) return LIGHT_WASTED;
    return rooms.pairs + rooms.fewer && rooms.more - rooms.fewer <= by_column ? LIGHT_ROW : LIGHT_COLUMN;
}

static bool offer_wins(const Table *table) {
    int offered = set_of(table->maybe_offered);
    return table->key_seen && offered == needs(table) && !(offered & (offered - 1));
}

bool sensible(const Game *game, int action) {
    const Table *table = &game->table;
    int rooms = room_count(table->rooms);
    if (table->step == AT_DECLARE && offer_wins(table)) return action == OPEN_SAFETY;
    bool last_offer = table->turn == TURNS && !table->hand_size;
    switch (action) {
    case OPEN_NONE: return !last_offer;
    case OPEN_SAFETY:
    case OPEN_TRAP:
    case OPEN_BOTH: return last_offer || set_of(table->maybe_offered) != 1 << CAMERA;
    case OUTBURST: return table->hand_size;
    case LIGHT_ROW:
    case LIGHT_COLUMN:
    case LIGHT_WASTED: return action == evenest_line(table->rooms);
    case CAMERA_WASTED: return false;
    case RAID: return rooms == 1 || !escape_impossible(game);
    case CONTINUE: return rooms > 1;
    }
    if (action < TAKE || action > TAKE_NONE || needs(table)) return true;
    return action < TAKE_NONE && ESCAPE >> (action - TAKE) & 1 && table->loot[action - TAKE] == 1;
}

void settle(const Game *game, int safety, int trap, int8_t *verdicts) {
    const Table *table = &game->table;
    int needed = needs(table), to_come = table->turn < TURNS ? ESCAPE : 0;
    for (int card = 0; card < FOOD; card++)
        to_come |= (game->hand[card] > (table->face_down ? 0 : (card == safety) + (card == trap))) << card;
    for (int declaration = 0; declaration <= OPEN_BOTH; declaration++) {
        int opened = (declaration & 1) << safety | (declaration >> 1) << trap, lacking = needed & ~opened;
        if (lacking) verdicts[declaration] = lacking & ~to_come ? 1 : -1;
        else verdicts[declaration] = opened & (1 << INFILTRATION | 1 << CAMERA) ? -1 : 0;
    }
    verdicts[OUTBURST] = -1;
}

int outcomes(const Game *game, int action, Outcome *list) {
    int pairs = game->table.rooms.pairs, more = game->table.rooms.more, fewer = game->table.rooms.fewer, count = 0;
    float rooms = room_count(game->table.rooms), miss = 1 - 1 / rooms;
#define LEAVE(ways, p, a, b) \
    if ((ways) > 0) list[count++] = (Outcome){(ways) / rooms, {p, (a) > (b) ? (a) : (b), MIN(a, b)}}
    if (action == LIGHT_ROW) {
        LEAVE(pairs + more, 0, pairs + more, 0);
        LEAVE(pairs + fewer, 0, pairs + fewer, 0);
    } else if (action == LIGHT_COLUMN && pairs) {
        LEAVE(2, 1, 0, 0);
        LEAVE(rooms - 2, pairs - 1, more, fewer);
    } else if (action == LIGHT_COLUMN || action == CAMERA_AIMED) {
        if (rooms == 1) return 0;
        LEAVE(action == LIGHT_COLUMN, 0, 1, 0);
        LEAVE(pairs * miss, pairs - 1, more + 1, fewer);
        LEAVE(pairs * miss, pairs - 1, more, fewer + 1);
        LEAVE(more * miss, pairs, more - 1, fewer);
        LEAVE(fewer * miss, pairs, more, fewer - 1);
    } else if (action != RAID) list[count++] = (Outcome){1, game->table.rooms};
    else if (rooms > 1) list[count++] = (Outcome){miss, game->table.rooms};
    return count;
}

/* Until the key is seen, the criminal cannot know which car fits, and calls the first one seen CAR. */
static int as_seen(const Game *game, int side, int card) {
    bool swapped = side == CRIMINAL && game->table.first_car == OTHER_CAR;
    return swapped && (card == CAR || card == OTHER_CAR) ? CAR + OTHER_CAR - card : card;
}

int output_of(const Game *game, int side, int action) {
    return action >= REMOVE && action < REMOVE_NONE ? REMOVE + as_seen(game, side, action - REMOVE) : action;
}

int inputs(const Game *game, int side, uint16_t *active) {
    const Table *table = &game->table;
    int count = 0, base = 0, turn = table->turn - 1, loot = 0, shut[2] = {0};
#define SEEN(card) as_seen(game, side, card)
#define ONE_OF(size, value) (active[count++] = base + (value), base += (size))
#define MAYBE(size, value) (active[count] = base + (value) - 1, count += (value) > 0, base += (size))
#define PILE(pile, most)                                                                   \
    EACH_CARD(card) for (int copy = 0; copy < MIN((pile)[card], (most)); copy++)           \
        active[count++] = base + 2 * SEEN(card) + copy;                                    \
    base += 2 * CARDS
    for (int card = 0; card < FOOD; card++) loot |= (table->loot[card] > 0) << SEEN(card);
    ONE_OF(2 * STEPS, 2 * table->step + table->key_seen);
    ONE_OF(2 * CARDS, 2 * table->tenth + table->anytime);
    ONE_OF(TURNS * 4, turn * 4 + table->distrust);
    ONE_OF(TURNS * ROOMS, turn * ROOMS + room_count(table->rooms) - 1);
    ONE_OF(TURNS * 10, turn * 10 + table->hand_size);
    ONE_OF(TURNS * 32, turn * 32 + 2 * loot + table->key_seen);
    MAYBE(COLUMNS, table->rooms.pairs);
    MAYBE(2, table->lies);
    MAYBE(MOST_OFFERS + 1, table->shown_at);
    MAYBE(1, table->face_down == 1);
    PILE(table->loot, 2);
    PILE(table->removed, 2);
    PILE(table->pending, 2);
    PILE(table->maybe_offered, table->face_down);
    PILE(table->maybe_held, table->face_down && !table->shown_at ? 0 : table->hand_size);
    for (int offer = 0; offer < MOST_OFFERS; offer++)
        for (int slot = 0; slot < 2; slot++) {
            int entry = table->step == AT_RAID ? 0 : table->history[offer][slot];
            MAYBE(CARDS + 1, entry ? 1 + SEEN(entry - 1) : 0);
            shut[slot] += entry == 1 + NO_CARD;
        }
    ONE_OF(36, 6 * shut[0] + shut[1]);
    for (int car = CAR; car <= OTHER_CAR; car++) MAYBE(2 * MOST_OFFERS, table->car_opened[SEEN(car) - CAR]);
    for (int card = CAR; card < FOOD; card++) MAYBE(1, table->taken >> SEEN(card) & 1);
    if (side == CRIMINAL) return count;
    PILE(game->hand, 2);
    for (int slot = 0; slot < 2; slot++) MAYBE(CARDS, slot < table->face_down ? 1 + game->offer[slot] : 0);
    return count;
}
