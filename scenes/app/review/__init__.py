"""The review: a closed match graded decision by decision."""
