package backups

import (
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// CanDelete reports whether the store can delete a campaign.
func (m *Manager) CanDelete() bool {
	_, can := m.Shelf.Store.(desk.Deleter)
	return can
}

// ConfirmDeletion asks before deleting the open campaign for good.
func (m *Manager) ConfirmDeletion() {
	view := func() kit.Node {
		cancel := kit.Button(m.T("cancel"), m.ClosePopup).Keys(kit.Keys{Key: cancelKey})
		confirm := kit.Button(m.T("backups.delete-this"), m.deleteCampaign).Fill(kit.DimRed).Border(kit.Red)
		return kit.Col(
			kit.Text(m.T("backups.delete-confirm", m.World().Campaign.Name)).Bold().Wrap(),
			kit.Text(m.T("backups.delete-detail")).Size(13).Wrap(),
			kit.Row(kit.Spacer(), cancel, confirm.Keys(kit.Keys{Key: "delete"})).Gap(6),
		).Gap(10)
	}
	m.Dialogs.Open(kit.Popup{Width: 480, Centred: true, Focus: cancelKey, View: view})
}

func (m *Manager) deleteCampaign() {
	deleter := m.Shelf.Store.(desk.Deleter)
	campaign := m.World().Campaign
	typingKey := m.Typing.SettingKey()
	m.replaceStore(m.T("backups.deleting"), func() (text.Msg, error) {
		backup, err := deleter.DeleteCampaign(campaign.ID, typingKey)
		return text.M("gui.backups.deleted", campaign.Name, backup.Path), err
	})
}
