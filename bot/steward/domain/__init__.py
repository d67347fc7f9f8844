"""The items and operations that several skills need, so that no skill imports another."""
