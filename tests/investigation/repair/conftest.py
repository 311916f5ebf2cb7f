import pytest

from snake_debug.programs.languages.loading import load_program


@pytest.fixture
def saved(tmp_path):
    def save(source):
        path = tmp_path / "snake.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return load_program(path)

    return save
