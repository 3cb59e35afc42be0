up: Scroll up
down: Scroll down
no_more: There is no more this way.
