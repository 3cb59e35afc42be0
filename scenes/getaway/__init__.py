"""The scenes of Money and a Car."""
