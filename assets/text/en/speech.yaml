button: "{label}, button"
chosen: "{label}, button, chosen"
slider: "{label}, slider"
field: "{label}, text field"
barred: "Not available: {reason}"
private: A private screen is open, and is not read aloud. To hear it, hide it with Escape and open it with headphones.
secrets_hidden: The secrets are put away.
"off": Reading aloud is off.
headphones: Open, with headphones
headphones_hint: Reads your secrets aloud, for this visit only. Put the headphones on first.
unavailable: Nothing can be read aloud
no_library: "This copy has no speech library. On Linux, install Hot Seat with its speech extra: pip install \".[speech]\" in its folder."
no_voice_linux: No voice answered. Start Orca, or install the packages speech-dispatcher and espeak-ng, then press F3.
no_voice: No voice answered. Start your screen reader, or add a voice in the system’s speech settings, then press F3.
no_language: No English voice is installed. Add one in the system’s speech settings, then press F3.
