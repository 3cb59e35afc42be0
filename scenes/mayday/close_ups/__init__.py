"""The close-ups: one decision or one reveal at a time, large enough to follow from a sofa."""
