"""The calls that `ninefold` offers. They take and give plain values, and hide jobs and phrases."""
