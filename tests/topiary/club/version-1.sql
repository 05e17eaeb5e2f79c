-- A history as version 1 stores it. Every later release must open it: never change this file.
BEGIN TRANSACTION;
CREATE TABLE earlier (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, revision INTEGER NOT NULL,
        play TEXT NOT NULL, PRIMARY KEY (game, revision));
INSERT INTO "earlier" VALUES('32da657be15f',1,'{"game": {"format": "topiary-game", "version": 1, "garden": [["whale 1", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"]], "visitors": [{"colour": "red", "at": "A1", "facing": "E"}]}, "names": {"red": "Ana"}, "seating": ["red"], "hand_scores": {}, "questions": [{"about": "A1", "message": "Is A1 a 1 or a 2?", "answers": [{"label": "a 1", "tiles": {}, "remove": [], "add": [], "hands": {}}, {"label": "a 2", "tiles": {"A1": "whale 2"}, "remove": [], "add": [], "hands": {}}], "picture": "whole.jpg"}], "shot": {"whole": "whole.jpg", "thumbnail": "whole.jpg", "size_wh": [4, 3], "corners_xy": [[0, 0], [4, 0], [4, 3], [0, 3]], "garden": "whole.jpg", "centres_xy": {"A1": [0, 0]}, "tiles": {"A1": "whole.jpg"}}, "problem": null, "confirmed": false, "sample": false}');
CREATE TABLE games (
        id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        played TEXT NOT NULL, source TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
        listed INTEGER NOT NULL, play TEXT NOT NULL, lesson TEXT);
INSERT INTO "games" VALUES('32da657be15f','2026-12-25 04:36:59','2026-01-02T20:00:00','table.jpg',2,1,'{"game": {"format": "topiary-game", "version": 1, "garden": [["whale 1", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"], ["-", "-", "-", "-", "-"]], "visitors": [{"colour": "red", "at": "A1", "facing": "E"}]}, "names": {"red": "Ana"}, "seating": ["red"], "hand_scores": {"red": 3}, "questions": [{"about": "A1", "message": "Is A1 a 1 or a 2?", "answers": [{"label": "a 1", "tiles": {}, "remove": [], "add": [], "hands": {}}, {"label": "a 2", "tiles": {"A1": "whale 2"}, "remove": [], "add": [], "hands": {}}], "picture": "whole.jpg"}], "shot": {"whole": "whole.jpg", "thumbnail": "whole.jpg", "size_wh": [4, 3], "corners_xy": [[0, 0], [4, 0], [4, 3], [0, 3]], "garden": "whole.jpg", "centres_xy": {"A1": [0, 0]}, "tiles": {"A1": "whole.jpg"}}, "problem": null, "confirmed": false, "sample": false}',NULL);
CREATE TABLE pictures (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, name TEXT NOT NULL,
        jpeg BLOB NOT NULL, PRIMARY KEY (game, name));
INSERT INTO "pictures" VALUES('32da657be15f','whole.jpg',X'706978656C73');
COMMIT;
PRAGMA user_version = 1;
