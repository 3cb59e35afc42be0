"""The page's `box`, run by Node, against the published vectors and against PyNaCl."""

import json
import subprocess
from random import Random

from nacl import bindings
from nacl.exceptions import CryptoError

from assets import ROOT
from tests.window.desktop import need

RUNNER = """
const functions = { publicKey, sharedKey, seal, open, x25519, poly1305 };
const results = CALLS.map(([name, ...args]) => {
  try {
    const result = functions[name](...args.map((hex) => Uint8Array.from(Buffer.from(hex, "hex"))));
    return result && Buffer.from(result).toString("hex");
  } catch (error) {
    return error.message;
  }
});
console.log(JSON.stringify(results));
"""

# From "Cryptography in NaCl", sections 2 to 10. RFC 7748 has the same keys.
ALICE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
ALICE_PUBLIC = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
BOB = "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb"
BOB_PUBLIC = "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f"
POINT = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742"
KEY = "1b27556473e985d462cd51197a9a46c76009549eac6474f206c4ee0844f68389"
NONCE = "69696ee955b62b73cd62bda875fc73d68219e0036b7a0b37"
MESSAGE = (
    "be075fc53c81f2d5cf141316ebeb0c7b5228c52a4c62cbd44b66849b64244ffce5ecbaaf33bd751a1ac728d45e6c61296cdc3c01233561f4"
    "1db66cce314adb310e3be8250c46f06dceea3a7fa1348057e2f6556ad6b1318a024a838f21af1fde048977eb48f59ffd4924ca1c60902e52"
    "f0a089bc76897040e082f937763848645e0705"
)
BOX = (
    "f3ffc7703f9400e52a7dfb4b3d3305d98e993b9f48681273c29650ba32fc76ce48332ea7164d96a4476fb8c531a1186ac0dfc17c98dce87b"
    "4da7f011ec48c97271d2c20f9b928fe2270d6fb863d51738b48eeee314a7cc8ab932164548e526ae90224368517acfeabd6bb3732bc0e9da"
    "99832b61ca01b6de56244a9e88d5f9b37973f622a43d14a6599b1f654cb45a74e355a5"
)


def check(cases):
    """Each case is a function's name, its arguments and its result, with bytes in hexadecimal."""
    need("node")
    calls = json.dumps([case[:-1] for case in cases])
    script = (ROOT / "phones/box.js").read_text("utf-8") + RUNNER.replace("CALLS", calls)
    output = subprocess.check_output(["node", "--input-type=module"], input=script.encode())
    wrong = [case[0] for case, result in zip(cases, json.loads(output), strict=True) if result != case[-1]]
    assert wrong == []


def like(function, name, *args, failure=None):
    """Make the case in which the page's function does what PyNaCl's does."""
    try:
        result = function(*args).hex()
    except CryptoError:
        result = failure
    return name, *(each.hex() for each in args), result


def test_the_published_vectors():
    check(
        [
            ("publicKey", ALICE, ALICE_PUBLIC),
            ("publicKey", BOB, BOB_PUBLIC),
            ("x25519", ALICE, BOB_PUBLIC, POINT),
            ("sharedKey", BOB_PUBLIC, ALICE, KEY),
            ("sharedKey", ALICE_PUBLIC, BOB, KEY),
            ("seal", MESSAGE, NONCE, KEY, BOX),
            ("open", BOX, NONCE, KEY, MESSAGE),
            # RFC 7748, section 5.2.
            (
                "x25519",
                "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
                "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
                "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
            ),
            # RFC 8439, section 2.5.2, and then the two of A.3 whose sums wrap.
            (
                "poly1305",
                b"Cryptographic Forum Research Group".hex(),
                "85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b",
                "a8061dc1305136c6c22b8baf0c0127a9",
            ),
            ("poly1305", "ff" * 16, "02" + "00" * 31, "03" + "00" * 15),
            ("poly1305", "02" + "00" * 15, "02" + "00" * 15 + "ff" * 16, "03" + "00" * 15),
        ]
    )


def test_keys_are_pynacls_byte_for_byte_and_weak_ones_are_refused_alike():
    rng, prime = Random(1), 2**255 - 19
    odd = [number.to_bytes(32, "little") for number in (0, 1, 2, prime - 1, prime, prime + 1, 2**255, 2**256 - 1)]
    keys = [*odd, *(rng.randbytes(32) for _ in range(40))]
    cases = [like(bindings.crypto_scalarmult_base, "publicKey", key) for key in keys]
    for key in keys:
        cases.append(like(bindings.crypto_box_beforenm, "sharedKey", key, rng.randbytes(32), failure="weak public key"))
    assert [case[-1] for case in cases].count("weak public key") == 6
    check(cases)


def test_boxes_are_pynacls_byte_for_byte_and_damaged_ones_are_refused_alike():
    rng, cases = Random(2), []
    for length in [*range(200), *(rng.randrange(200, 5000) for _ in range(20)), 100_000]:
        message, nonce, key = rng.randbytes(length), rng.randbytes(24), rng.randbytes(32)
        box = bindings.crypto_box_easy_afternm(message, nonce, key)
        cases.append(like(bindings.crypto_box_easy_afternm, "seal", message, nonce, key))
        openings = [
            (box, nonce, key),
            (flipped(box[:16], rng) + box[16:], nonce, key),
            (flipped(box, rng), nonce, key),
            (box, flipped(nonce, rng), key),
            (box, nonce, flipped(key, rng)),
            (box[: rng.randrange(len(box))], nonce, key),
            (box + b"\0", nonce, key),
        ]
        opened = [like(bindings.crypto_box_open_easy_afternm, "open", *each) for each in openings]
        assert [case[-1] for case in opened] == [message.hex(), *[None] * 6]
        cases += opened
    check(cases)


def flipped(data, rng):
    number = int.from_bytes(data) ^ (1 << rng.randrange(8 * len(data)))
    return number.to_bytes(len(data))
