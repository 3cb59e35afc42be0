"""Exact Bayesian inference over who the infiltrators are and how everyone's cards lie."""
