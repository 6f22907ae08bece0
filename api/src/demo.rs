//! The public club `demo`: a made-up season of every game, so that a newcomer has something to
//! look at.

use chrono::{Days, NaiveDate};
use duelbook_domain::standings::Points;
use duelbook_domain::{
    Judgement, Placing, Play, PlayError, Record, Referee, RuleValues, STAND_INS, Wins, games,
};
use fastrand::Rng;
use model::{
    Action, Adjustment, AdjustmentId, AppError, AppResult, Club, ClubId, Code, Details, MatchId,
    NewSeason, PlayerId, PlayerName, Revision, Ruleset, RulesetId, Season, SeatingId,
    StoredSeating, StoredSeatingTable, fields,
};
use ops::standings::closing;
use store::titles::Catalogue;
use store::{ClubWrite, Db};

use super::{demo_pads, demo_tournaments};

const SLUG: &str = "demo";
const PLAYERS: [&str; 10] =
    ["Badger", "Fox", "Hare", "Heron", "Lynx", "Marten", "Otter", "Owl", "Raven", "Stoat"];
/// Club nights, a week apart. The last is on the day that the club is added.
const NIGHTS: u64 = 12;
const SEED: u64 = 1;

/// How much of a game the players wrote down.
#[derive(Clone, Copy)]
enum Account {
    Moves,
    Sheet,
    Placings,
    /// Half the moves: the game is still on.
    Running,
}

/// Adds the club with all that it holds in one transaction, unless its slug is taken. A second
/// process waits at the slug until the first is done, and then finds it taken.
pub async fn add_once(db: &Db) -> AppResult<()> {
    if store::clubs::with_slug(&mut *db.connect().await?, SLUG).await?.is_some() {
        return Ok(());
    }
    // Played before the transaction begins, so that such a wait is short.
    let mut rng = Rng::with_seed(SEED);
    let mut played = season_of_games(&mut rng).map_err(AppError::internal)?;
    let padded = demo_pads::titles()?;
    played.extend(demo_pads::games(&padded, NIGHTS).map_err(AppError::internal)?);
    let club = Club {
        id: ClubId::generate(),
        slug: SLUG.into(),
        name: "Demo Duelling Club".into(),
        time_zone: "UTC".into(),
        language: "en".into(),
        public: true,
        requires_confirmation: false,
        created_at: fields::now(),
    };
    let mut write = match store::clubs::create(db, &club).await {
        Err(error) if error.code() == Code::NameTaken => return Ok(()),
        created => created?,
    };
    let mut members = Vec::new();
    for name in PLAYERS {
        let name = PlayerName::from_field(name)?;
        members.push(store::players::create(&mut write, &name).await?.id);
    }
    choose_stand_ins(&mut write).await?;
    let first_night = club.created_at.date_naive() - weeks(NIGHTS - 1);
    // It runs on for a few weeks, so that a match entered to try things out counts in it.
    store::seasons::save(&mut write, &season("First season", first_night, NIGHTS + 3)?).await?;
    let mut titles = Catalogue::default();
    for title in padded {
        titles.add(&mut write, title).await?;
    }
    for name in played.iter().filter_map(|(_, judgement)| judgement.record.title.as_ref()) {
        titles.find_or_add(&mut write, name, Wins::default()).await?;
    }
    let entered = |(night, judgement): (u64, Judgement)| {
        let details = Details {
            played_on: first_night + weeks(night),
            played_at: None,
            players: seated(&members, judgement.record.seat_count, &mut rng),
            counts: true,
            location: None,
            notes: None,
            extras: demo_pads::extras(&judgement.record, night),
        };
        Revision::first(Action::Created, MatchId::generate(), details, None, judgement)
    };
    let mut matches: Vec<Revision> = played.into_iter().map(entered).collect();
    if let Some(latest) = matches.iter_mut().rfind(|it| it.after.is_contest()) {
        latest.after.approval.confirmation = Some(model::Confirmation::Awaited);
    }
    let tournaments = demo_tournaments::play(&members, &PLAYERS, &mut matches)?;
    ops::matches::record(&mut write, &mut matches, &Default::default()).await?;
    demo_tournaments::save(&mut write, &tournaments).await?;
    add_closed_season(&mut write, first_night, members[0]).await?;
    store::seatings::add(&mut write, &seating(&members)).await?;
    write.commit().await
}

/// Two tables of four, at which a visitor can try things out.
fn seating(members: &[PlayerId]) -> StoredSeating {
    let tables = members.chunks(4).zip(1..=2).map(|(players, number)| StoredSeatingTable {
        number,
        players: players.to_vec(),
        ..Default::default()
    });
    StoredSeating {
        id: SeatingId::generate(),
        game: games::OTHER.into(),
        tables: tables.collect(),
        sitting_out: Vec::new(),
        created_at: fields::now(),
    }
}

/// Nobody has this club's box, so a match that is entered to try things out scores at once.
async fn choose_stand_ins(write: &mut ClubWrite) -> AppResult<()> {
    for game in games::with_box_numbers() {
        let ruleset = Ruleset {
            id: RulesetId::generate(),
            game: game.id.into(),
            name: "Stand-ins".into(),
            rules: RuleValues::from_iter([(STAND_INS.into(), true.into())]),
            default: true,
            created_at: fields::now(),
        };
        store::rulesets::save(write, &ruleset).await?;
    }
    Ok(())
}

async fn add_closed_season(
    write: &mut ClubWrite,
    first_night: NaiveDate,
    host: PlayerId,
) -> AppResult<()> {
    let cup = season("Opening cup", first_night - weeks(1), 4)?;
    store::seasons::save(write, &cup).await?;
    let bonus = Adjustment {
        id: AdjustmentId::generate(),
        player: host,
        points: Points::whole(1),
        reason: "Hosted the first night".into(),
        created_at: fields::now(),
    };
    store::seasons::adjustments::add(write, cup.id, &[bonus]).await?;
    closing::close(write, &cup).await
}

fn weeks(count: u64) -> Days {
    Days::new(7 * count)
}

fn season(name: &str, first_night: NaiveDate, weeks_on: u64) -> AppResult<Season> {
    Season::new(NewSeason {
        name: name.into(),
        from: first_night,
        to: first_night + weeks(weeks_on),
        games: None,
        titles: None,
        players: None,
        points: None,
        points_by_rank: None,
        best_of: None,
        min_played: None,
        tie_breaks: None,
    })
}

/// Each game once a night, and at the end two that are still running. Nights count from 0.
fn season_of_games(rng: &mut Rng) -> Result<Vec<(u64, Judgement)>, PlayError> {
    const IN_TURN: [Account; 4] =
        [Account::Moves, Account::Sheet, Account::Moves, Account::Placings];
    let finished = (0..NIGHTS).flat_map(|night| {
        let accounts = IN_TURN.into_iter().cycle().skip(night as usize);
        games::all().zip(accounts).map(move |(game, account)| (night, game, account))
    });
    let running = games::all().take(2).map(|game| (NIGHTS - 1, game, Account::Running));
    let played = |(night, game, account)| Ok((night, made_up(game, account, rng)?));
    finished.chain(running).map(played).collect()
}

/// Guests fill any seats that the members cannot.
fn seated(members: &[PlayerId], seats: usize, rng: &mut Rng) -> Vec<Option<PlayerId>> {
    let mut players: Vec<_> = members.iter().copied().map(Some).collect();
    rng.shuffle(&mut players);
    players.resize(seats, None);
    players
}

fn made_up(game: &dyn Referee, account: Account, rng: &mut Rng) -> Result<Judgement, PlayError> {
    let judge = |play| Record::judge(play, RuleValues::new());
    let play = game.random_play(&mut |sides: usize| rng.usize(..sides))?;
    let whole = judge(play.clone())?;
    let Record { basis, position: Some(position), outcome: Some(outcome), .. } = &whole.record
    else {
        // A game without rules comes as placings already.
        return Ok(whole);
    };
    let blank = Play { moves: None, ..play };
    match account {
        Account::Moves => Ok(whole),
        Account::Sheet => judge(Play { sheet: game.final_sheet(basis, position)?, ..blank }),
        Account::Placings => {
            let placings = outcome.sides.iter().map(|side| Placing {
                seats: side.seats.clone(),
                rank: None,
                score: side.score,
                house: side.house,
            });
            judge(Play { placings: Some(placings.collect()), ..blank })
        }
        Account::Running => {
            let moves = &whole.moves.added;
            judge(Play { moves: Some(moves[..moves.len() / 2].to_vec()), ..blank })
        }
    }
}
