name: The Rules of Clan Crowe
$pages: docs/rules.md
