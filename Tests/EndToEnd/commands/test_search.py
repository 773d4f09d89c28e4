def test_list_searches_notes_whatever_their_case_or_accents(computer):
    for day, note in enumerate(["Im Café", "A walk", "CAFE again", "cafés"], 1):
        computer.run("add", 80 + day, "--at", f"2025-03-0{day}", "--note", note)
    computer.run("add", 79)

    def found(*words):
        return [entry["weight"] for entry in computer.json("list", "--search", *words)]

    assert found("café") == [81, 83, 84]
    assert found("cafe", "--from", "2025-03-02", "--to", "2025-03-03") == [83]
    assert found("swim") == []
    assert "A walk" in computer.run("list", "--search", "WALK").stdout
    assert "--search" in computer.run("list", "--search", " ", status=2).stderr
