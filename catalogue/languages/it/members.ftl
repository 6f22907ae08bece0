### member: socio · confirm: confermare · dispute: contestare, contestazione

token-needs-player = Il token di un socio richiede `player`.
    .page = Scegli il giocatore a cui appartiene il token.
token-player-anonymised = Questo giocatore è anonimizzato e non può avere un token.
token-player-is-last-owner = Questo giocatore ha l’ultimo token da gestore duraturo del club, che smetterebbe di funzionare. Prima crea un token da gestore per qualcun altro.
