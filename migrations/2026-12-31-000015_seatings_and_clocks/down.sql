DELETE FROM changes WHERE kind = 'seating';
DROP TABLE round_clocks, seating_matches, seating_places, seatings;
