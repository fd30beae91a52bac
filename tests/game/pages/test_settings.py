import pytest

from tests.memory_host import SOLUTION, MemoryHost, Player


def test_switches_do_what_they_say():
    player = Player().press("x right").settle()
    assert player.host.sounds == []
    assert player.press("x up").settle().host.sounds
    assert any(sprite.image.startswith("head-A") for sprite in player.app.frame().sprites)
    assert "token-A" in {sprite.image for sprite in player.press("f").app.frame().sprites}
    assert "A" not in {text.text for text in player.app.frame().texts}
    assert "A" in {text.text for text in player.press("v").app.frame().texts}
    assert player.press("f11").host.full_screen


@pytest.mark.parametrize(
    ("locale", "title"),
    [
        ("es_MX.UTF-8", "Tornos - Básico 1 - Jugando"),
        ("es-419", "Tornos - Básico 1 - Jugando"),
        ("Spanish_Spain", "Tornos - Básico 1 - Jugando"),
        ("et_EE", "Tornos - Basic 1 - Playing"),
        ("", "Tornos - Basic 1 - Playing"),
    ],
)
def test_the_language_follows_the_system(locale, title):
    assert Player(MemoryHost(locale=locale)).title == title


def test_i_changes_the_language_even_of_what_is_on_show():
    player = Player().paste("NO S NSO O 4 3 A").press("f10 i")
    assert "Todos los retos" in player.screen
    assert "no es una columna" in player.paste("NO S NSO O 4 3 A").message
    assert player.play(SOLUTION).title == "Tornos - Básico 1 - ¡RESUELTO!"
    assert player.restart_program().game.language == "es"
