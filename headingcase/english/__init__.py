"""What holds for any English text: words, their classes, the dictionary and well-known names."""
