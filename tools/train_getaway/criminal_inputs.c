#include "criminal_inputs.h"

#include <string.h>

enum { PILES = 5 };

static int compare_cars(const uint8_t *const *piles) {
    for (int pile = 0; pile < PILES; pile++)
        if (piles[pile][CAR] != piles[pile][OTHER_CAR]) return piles[pile][CAR] - piles[pile][OTHER_CAR];
    return 0;
}

Situation situation_of(const Game *game, uint8_t *actions) {
    const Table *table = &game->table;
    const uint8_t nothing[CARDS] = {0}, *held = table->hand_size ? table->maybe_held : nothing;
    const uint8_t *piles[PILES] = {table->loot, table->removed, table->pending, table->maybe_offered, held};
    /* Until the key is seen, the cars are told apart only by where they are. */
    int order = table->key_seen ? 1 : compare_cars(piles), base = 0;
    int seen[] = {KEY, order < 0 ? OTHER_CAR : CAR, order < 0 ? CAR : OTHER_CAR, MONEY, FOOD, INFILTRATION, LIGHT, CAMERA, NO_CARD};
    Situation situation = {.turn = table->turn};
#define FLAG(on) (situation.features[base / 32] |= (uint32_t)(on) << base % 32, base++)
#define ONE_OF(size, value) for (int each = 0; each < (size); each++) FLAG(each == (value))
    for (int pile = 0; pile < PILES; pile++) {
        for (int card = 0; card < CARDS; card++) FLAG(piles[pile][seen[card]] > 0);
        FLAG(piles[pile][table->tenth] > 1);
    }
    ONE_OF(AT_OFFER, table->step);
    ONE_OF(OUTBURST_AT + 1, table->distrust);
    ONE_OF(10, table->hand_size);
    ONE_OF(3, table->face_down);
    ONE_OF(3, table->lies);
    ONE_OF(CARDS - MONEY, table->tenth - MONEY);
    ONE_OF(16, table->loot[KEY] | table->loot[seen[CAR]] << 1 | table->loot[seen[OTHER_CAR]] << 2 | !!table->loot[MONEY] << 3);
    FLAG(table->key_seen), FLAG(!order), FLAG(table->shown_since_offer), FLAG(table->anytime);
    FLAG(table->face_down && table->distrust == OUTBURST_AT), FLAG(true);

    uint8_t allowed[OFFERS + 1];
    int count = legal(game, allowed);
    for (int move = 0; move <= REMOVE_NONE; move++) {
        int action = move < REMOVE ? move : REMOVE + seen[move - REMOVE];
        if (!memchr(allowed, action, count) || !sensible(game, action)) continue;
        actions[situation.count] = action;
        situation.outputs[situation.count++] = move < REMOVE ? move : move - REMOVE - (!order && move == REMOVE + OTHER_CAR);
    }
    return situation;
}

int room_lane(Rooms rooms) {
    int count = room_count(rooms);
    return count <= COLUMNS ? count - 1 : count <= 8 ? COLUMNS : count - 3;
}

void forget(Game *game) {
    Table *table = &game->table;
    memset(table->history, 0, sizeof table->history);
    if (!table->hand_size) memset(table->maybe_held, 0, CARDS);
    table->declared = table->shown_at = table->open_rooms = 0;
    table->first_car = table->red_car = table->car_opened[0] = table->car_opened[1] = table->taken = 0;
    table->rooms = (Rooms){COLUMNS};
}
