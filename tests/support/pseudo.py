"""A pseudo-language, made from the English: "Dig" is "[Ðíĝĝ]". Only tests serve it.

It has no plain Latin letter, so any that a page shows did not come from the catalogue.
"""

import shutil
import string

from fluent.syntax import ast, serialize, visitor

from sweepmates_protocol import wording

# The tag must be a real one. Greek has the plurals of English, and what `Intl` says in it has no
# Latin letters.
PSEUDO = "el-CY"
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñöþɋŕšţüṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞɊŔŠŢÜṼŴẊÝŽ"
)
_GROWTH = 0.4


class _Disguise(visitor.Visitor):
    def visit_Message(self, node):  # noqa: N802
        before = serialize(ast.Resource([node]))
        self.generic_visit(node)
        # One that only joins others has no words of its own.
        if serialize(ast.Resource([node])) != before:
            brackets = [ast.Placeable(ast.StringLiteral(mark)) for mark in "[]"]
            node.value.elements = [brackets[0], *node.value.elements, brackets[1]]

    def visit_TextElement(self, node):  # noqa: N802
        node.value = " ".join(map(_disguised, node.value.split(" ")))


def _disguised(word):
    """Its last letter is drawn out."""
    letters = [at for at, each in enumerate(word) if each in string.ascii_letters]
    if not letters or "Sweepmates" in word:
        return word
    last = letters[-1]
    extra = word[last].lower() * round(len(word) * _GROWTH)
    return (word[:last] + extra + word[last:]).translate(_ACCENTED)


def copy_locales(folder):
    """The real catalogues, and the pseudo-language beside them."""
    shutil.copytree(wording.LOCALES, folder, dirs_exist_ok=True)
    (folder / PSEUDO).mkdir()
    for part in wording.parts():
        resource = wording.read_part(wording.SOURCE_LANGUAGE, part)
        _Disguise().visit(resource)
        (folder / PSEUDO / f"{part}.ftl").write_text(serialize(resource), "utf-8")
    return folder
