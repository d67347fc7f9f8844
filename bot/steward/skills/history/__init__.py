"""Answers from what was marked done: did I, when did I last, what did I get done."""
