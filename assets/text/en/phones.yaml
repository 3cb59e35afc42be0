use: Use phones
use_hint: Each phone becomes a private hand, so the computer is never passed round.
are_on: Phones are on. A seat without one uses the curtain.
seated:
  one: One player has a phone. A seat without one uses the curtain.
  other: "{count} players have phones. A seat without one uses the curtain."
intro:
  text: "Each player can hold their secrets on a phone that is on the same Wi-Fi as this computer. No app and no internet are needed.\nThe system may now ask whether Hot Seat can accept connections through its firewall. Allow it on this network, or no phone will get through."
  again: This game was being played on phones. Switch them on, and each returns to its seat by itself.
  "yes": Switch phones on
  "no": Not now
lobby:
  scan: Join this computer’s Wi-Fi, and scan the code.
  type: Or type this into the phone’s browser
  network: "Network: {name}"
  other_network: Try another network
  next_network: "Switch to {name} ({address}). Phones must then scan again."
  who: WHO HAS JOINED
  allow: Let in
  refuse: Refuse
  free: Free seat
  note: A seat without a phone uses the curtain. The phones’ messages are encrypted.
  nobody: No phone has got through yet. Check that it is on the same Wi-Fi, and that the firewall allows Hot Seat. Guest and hotel Wi-Fi keep devices apart, so try connecting everything to one phone’s hotspot.
  "off": Switch off
  done: Done
status:
  bot: Played by a bot
  free: No phone. Uses the curtain
  asking: "Phone {number} asks to join"
  here: Plays on a phone
  away: The phone is away
free:
  title: "Free {name}’s seat?"
  text: "The phone loses the seat at once, and everyone is told. {name} uses the curtain until a phone takes it again."
  "no": Keep the phone
notice:
  joined: "A phone has taken {name}’s seat."
  freed: "{name}’s seat was freed at the computer."
  left: "{name}’s phone has left its seat."
  asking: "A phone asks for a seat: {names}. Press to answer."
  away:
    one: "{names}’s phone is away. Wake it, or play at the computer."
    other: "The phones of {names} are away. Wake them, or play at the computer."
  called:
    one: "{names}, it is your turn. Look at your phone!"
    other: "{names}, the table is waiting. Look at your phones!"
  unsaved: The phones’ seats and votes cannot be saved. After a restart, they must join again.
error:
  title: Phones cannot join
  no_network: This computer is on no network. Connect it to the same Wi-Fi as the phones, or to a phone’s hotspot.
  port_in_use: "Port {port} is in use by another program, perhaps another copy of Hot Seat."
  port_refused: "The system does not let Hot Seat use port {port}."
  no_such_address: "This computer does not have the address {address}."
  other: "The server could not start: {cause}"
  other_port: "Use port {port}"
  again: Try again
refused:
  wrong_address: Use the address that the computer shows.
  wrong_code: That is not the code that the computer shows.
  too_many_guesses: Too many wrong codes. Wait a minute, or scan the QR code.
  no_token: This phone has no seat. Scan the code at the computer.
  not_your_seat: That is not this phone’s seat.
  no_such_seat: There is no such seat.
  no_such_move: That is not one of your choices.
  taken: Another phone has that seat. It can be freed at the computer.
  seated: This phone has a seat already.
  malformed: The request could not be read.
  too_large: The request is too large.
  too_often: This phone is asking too often.
  not_found: There is no such page.
  busy: The computer is busy. Try again.
# The page's own words. It gets them all, and fills in no placeholders.
page:
  offline: Looking for the computer…
  offline_help: Stay on the same Wi-Fi. If Hot Seat was closed, continue the game and switch phones on.
  gone: Phones may have been switched off, Hot Seat may be closed, or this phone may have left the Wi-Fi. Your secrets stay closed meanwhile.
  gone_help: Check the Wi-Fi, then continue the game at the computer and switch phones on. This page comes back by itself. If it does not, scan the QR code again.
  code_title: Join the table
  code_help: At the computer, choose Use phones. Scan its QR code, or type the five letters that end its address.
  code: Code
  join: Join
  lost_seat: This phone no longer has a seat.
  no_table: You are connected
  no_table_help: Choose a game at the computer, and its seats will appear here.
  pick_seat: Who are you?
  pick_seat_help: Choose your own seat. The table is told.
  bot: Bot
  seated: You have your seat
  seated_help: The game starts at the computer. Your secrets will appear here.
  other_seat: Choose another seat
  asking: Ask the table to let you in
  asking_help: The secrets are dealt, so someone must agree at the computer. It shows this number.
  paused: The game is paused at the computer.
  play: Play
  table: Table
  log: Log
  more: More
  your_turn: Your turn
  waiting_for: Waiting for
  lately: Lately
  log_empty: Nothing has happened yet.
  secret_choice: This choice is secret
  secret_choice_help: Make sure that only you can see your phone.
  open_hand: Open my hand
  hold: Hold to look
  keep_open: Keep open
  put_away: Put away
  only_you: Only you should look
  no_secrets: You have no secrets yet.
  empty_slot: Empty
  voted: Your vote is in
  move_unsure: No reply came. Checking whether your move counted…
  move_counted: Your move counted.
  move_lost: Your move has not counted. Confirm it again.
  move_overtaken: The game has moved on. The log shows what was played.
  show: Show
  change: Change
  confirm: Confirm
  locked: One moment…
  sure: Are you sure?
  go_ahead: Yes, go ahead
  back: Go back
  proceed: Continue
  take_back: Take it back
  speak: Speak up
  speak_help: The whole table hears it, and the bots weigh it.
  leave: Play without this phone
  leave_help: Your seat goes back to the curtain at the computer, and the table is told.
  resign: Resign
  lines: Things to say, if you like
  resign_help: The game ends at once, your side loses, and every secret is shown.
