"""Rows as earlier releases stored them, by the last of the clubs' migrations that each had."""

ROWS = {
    "0001": """
INSERT INTO clubs_club (id, handle, invitation, name, active_on, revision)
VALUES (1, 'abcdefgh', 'abcdefghijklmnopqrstuvwxyz', 'The Smiths', '2026-12-20', 7),
       (2, 'bcdefghi', 'bcdefghijklmnopqrstuvwxyza', 'Idle', '2020-01-01', 1);
INSERT INTO clubs_member (id, club_id, player, nickname, folded, joined_on)
VALUES (1, 1, 'one', 'Anna', 'anna', '2026-12-19'),
       (2, 1, 'two', '\u0410nna', '\u0430nna', '2026-12-19'),
       (3, 2, 'one', 'Annie', 'annie', '2020-01-01');
INSERT INTO clubs_result (member_id, club_id, day, moves, score, allowance, assisted)
VALUES (1, 1, '2026-12-19', 's1', 4, 25, false), (1, 1, '2026-12-20', 's2', 20, 25, false),
       (2, 1, '2026-12-20', 's3', -1, 0, true);
INSERT INTO clubs_month (member_id, first_day, latest_day, played, unaided, gross, allowance)
VALUES (1, '2026-12-01', '2026-12-20', 2, 2, 19, 50), (2, '2026-12-01', '2026-12-20', 1, 0, 0, 0);
INSERT INTO clubs_tally (source, hour, founded, joined) VALUES ('x', '2026-12-21 12:00:00', 1, 1)
""",
    "0003": """
INSERT INTO clubs_club (id, handle, invitation, name, active_on)
VALUES (1, 'abcdefgh', 'abcdefghijklmnopqrstuvwxyz', 'The Smiths', '2026-12-20'),
       (2, 'bcdefghi', 'bcdefghijklmnopqrstuvwxyza', 'Idle', '2020-01-01');
INSERT INTO clubs_member (id, club_id, player, nickname, joined_on, seen_on)
VALUES (1, 1, 'one', 'Anna', '2026-12-19', '2026-12-20'),
       (2, 1, 'two', '\u0410nna', '2026-12-19', '2026-12-20'),
       (3, 2, 'one', 'Annie', '2020-01-01', '2020-01-01');
INSERT INTO clubs_result (member_id, club_id, day, moves, score, allowance, assisted, provisional)
VALUES (1, 1, '2026-12-19', 's1', 4, 25, false, false),
       (1, 1, '2026-12-20', 's2', 20, 25, false, true),
       (2, 1, '2026-12-20', 's3', -1, 0, true, false);
INSERT INTO clubs_alias (old, player) VALUES ('merged', 'two'), ('merged too', 'two');
INSERT INTO clubs_removal (club_id, player, made_on)
VALUES (1, 'removed', '2026-12-20'), (2, 'merged', '2026-12-20');
INSERT INTO clubs_comeback (digest, member_id, maker_id, made_on, used)
VALUES ('2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b', 2, 1,
        '2026-12-20', false);
INSERT INTO clubs_tally (source, hour, founded, joined) VALUES ('x', '2026-12-21 12:00:00', 1, 1)
""",
}
"""The one-time link's secret is "secret"."""
