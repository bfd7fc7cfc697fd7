"""What the terms of a design explain: their model, a method's response, and the permutation tests."""
