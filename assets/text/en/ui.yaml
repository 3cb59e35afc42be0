up: Scroll up
down: Scroll down
no_more: There is no more this way.
paste_instead: IBus input methods cannot type here. If you need one, write the name in another program, copy it, and paste it with Ctrl+V.
too_soon: This has only just appeared. If you mean it, press again.
pad:
  plugged_in: "Controller connected. {confirm} presses, {back} goes back, and {help} opens How to play."
  pulled_out: Controller disconnected.
keyboard:
  capitals: Capital
  small: Small letter
  kana_form: ゛ ゜ Small
  space: Space
  erase: Delete
  done: Done
