"""The capitalization styles. Each decides a word's case from its role and its position."""
