/* Aligned zeros, a hash, and an index from keys to numbers. */
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline void *zeros(size_t size) { return memset(aligned_alloc(64, (size + 63) / 64 * 64), 0, size); }

static inline uint64_t hash(const void *data, size_t size) {
    uint64_t mixed = 1;
    for (size_t at = 0; at < size; at += sizeof mixed) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + at, size - at < sizeof word ? size - at : sizeof word);
        mixed = (mixed ^ word) * 0x9e3779b97f4a7c15u, mixed ^= mixed >> 32;
        mixed *= 0xd6e8feb86659fd93u, mixed ^= mixed >> 32;
    }
    return mixed;
}

/* Only a key's hash is kept. Among ten million keys, two share one about once in 400,000 runs. */
typedef struct { struct { uint64_t hash; uint32_t number; } *slots; size_t size; } Index;

static inline Index new_index(size_t size) { return (Index){calloc(size, sizeof *(Index){0}.slots), size}; }

static inline size_t slot_of(const Index *index, uint64_t hashed) {
    size_t at = hashed % index->size;
    while (index->slots[at].hash && index->slots[at].hash != hashed) at = (at + 1) % index->size;
    return at;
}

/* Give a key's number, which is 0 for an unknown key. */
static inline uint32_t number_of(const Index *index, const void *key, size_t size) { return index->slots[slot_of(index, hash(key, size))].number; }

/* Add a key if it is new, and give the place of its number. */
static inline uint32_t *entry(Index *index, const void *key, size_t size) {
    uint64_t hashed = hash(key, size);
    size_t at = slot_of(index, hashed);
    index->slots[at].hash = hashed;
    return &index->slots[at].number;
}
