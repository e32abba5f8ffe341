from pathlib import Path

from typer.main import get_command

from service.cli import app


def test_the_page_lists_every_option_of_serve_with_its_variable():
    page = (Path(__file__).parents[2] / "docs" / "operations.md").read_text(encoding="utf-8")
    options = get_command(app).commands["serve"].params
    assert options
    assert [
        option.name for option in options if f"| `{option.opts[0]}` | `{option.envvar}` |" not in page
    ] == []
