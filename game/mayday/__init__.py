"""Mayday! Mayday!"""
