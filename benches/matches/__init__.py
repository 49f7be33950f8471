"""Matches between Go programs, judged by programs other than go9."""
