DROP TABLE webhook_deliveries, webhooks;
ALTER TABLE tournaments DROP COLUMN known_finished;
ALTER TABLE changes DROP COLUMN cause, DROP COLUMN import_id, DROP COLUMN round, DROP COLUMN created_at;
