"""The shots that hold one decision or one reveal. Their pieces come from the board, and go back to it."""
