"""The scenes of Mayday! Mayday!"""
