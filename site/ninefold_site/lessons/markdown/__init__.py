"""Markdown as GitHub and MkDocs read it.

Python-Markdown reads what is within a paragraph. Blocks are read here, because its own rules for
them differ from GitHub's wherever lists nest, and because it keeps no line numbers.

Patterns here never backtrack, which keeps them linear. A repeated group is written `(?>(…)*)`,
as Python before 3.11.5 mismatches `(…)*+`.
"""
