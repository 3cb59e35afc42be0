up: Scroll up
down: Scroll down
no_more: There is no more this way.
paste_instead: IBus input methods cannot type here. If you need one, write the name in another program, copy it, and paste it with Ctrl+V.
