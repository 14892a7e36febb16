"""What words there are: how text splits into them, which name things, and which hold a sentence together."""
