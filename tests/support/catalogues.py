"""The messages of a language, each with the variables that it uses."""

from functools import cache

from fluent.syntax import ast, visitor

from sweepmates_protocol.wording import parts, read_part


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.all, self.shown, self.choices = set(), set(), {}
        self.visit(message)

    def visit_Placeable(self, node):  # noqa: N802
        if isinstance(node.expression, ast.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.all.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            keys = {getattr(each.key, "name", None) or each.key.value for each in node.variants}
            self.choices.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


@cache
def messages(language):
    found = {}
    for part in parts():
        for entry in read_part(language, part).body:
            assert not isinstance(entry, ast.Junk | ast.Term), f"{language}/{part}.ftl: {entry!r}"
            if isinstance(entry, ast.Message):
                name = entry.id.name
                assert name.startswith(f"{part}-"), f"{name} is in {part}.ftl"
                assert name not in found, f"{language} has {name} twice"
                found[name] = Variables(entry)
    return found
